/* A mended program, as a diff. */
#ifndef CHECK_MEND_H
#define CHECK_MEND_H

#include "check/report.h"

/* Gives the row a diff from the file, as it was saved, to the mended text, and shows it too. */
void row_add_mend(Voice *voice, Row *row, const SourceFile *file, const char *mended);

#endif
