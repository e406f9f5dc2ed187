/* A mended program, as a diff. */
#ifndef HANOI_CHECK_READING_MEND_DIFF_H
#define HANOI_CHECK_READING_MEND_DIFF_H

#include "hanoi/check/row.h"
#include "lang/syntax/sources.h"

/* Gives the row a diff from the file, as it was saved, to the mended text, and shows it too. */
void row_add_mend(TextPool *pool, Row *row, const SourceFile *file, const char *mended);

#endif
