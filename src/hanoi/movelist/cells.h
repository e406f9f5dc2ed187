/* The cells in a row of a table, as spreadsheets save them. */
#ifndef HANOI_MOVELIST_CELLS_H
#define HANOI_MOVELIST_CELLS_H

#include "hanoi/movelist/token.h"

/* Sets cell to the text at *at, trimmed and unquoted, and steps past its delimiter. After the last
 * cell *at is NULL. A space as the delimiter stands for any run of spaces. */
void row_next_cell(const char **at, char delimiter, GString *cell);

/* One token for all of the text. It is a number if it reads 1, 1.0, 1,00 or 1,023. */
Token cell_token(const char *cell);

#endif
