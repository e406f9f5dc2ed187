/* The blocks of a worksheet in PDF: its code, its notes and its questions. */
#ifndef FRONT_PAPER_WORKSHEET_PDF_BLOCKS_H
#define FRONT_PAPER_WORKSHEET_PDF_BLOCKS_H

#include "front/paper/pages.h"
#include "front/paper/worksheet.h"

/* All those that belong in the output, each whole on one page if it can be. */
bool pages_add_blocks(Pages *pages, const Sheet *sheet, const SheetOutput *output);

#endif
