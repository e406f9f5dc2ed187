/* print("%s -> %s", a, c) prints its format and then the pegs, which would pass for a move. */
#ifndef HANOI_MOVELIST_PLACEHOLDERS_H
#define HANOI_MOVELIST_PLACEHOLDERS_H

#include "hanoi/movelist/pattern.h"

/* Whether the line holds a blank that was never filled, such as %c, {} or {n}. A peg of the
 * pattern's may stand in braces. */
bool has_placeholder(const char *line, const Pattern *pattern);

#endif
