/* A grid key in PDF. */
#ifndef FRONT_PAPER_WORKSHEET_PDF_GRID_H
#define FRONT_PAPER_WORKSHEET_PDF_GRID_H

#include "course/sheets/key_grid.h"
#include "front/paper/pages.h"

/* The tables, and then the reasons. */
void pages_add_grid(Pages *pages, const KeyGrid *grid);

#endif
