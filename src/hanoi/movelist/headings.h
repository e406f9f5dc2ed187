/* A table's heading row says what each column holds, in whatever order they stand. */
#ifndef HANOI_MOVELIST_HEADINGS_H
#define HANOI_MOVELIST_HEADINGS_H

#include "hanoi/movelist/pattern.h"

/* A pattern that reads a row cell by cell, and has no pegs yet. False unless the headings say what
 * moves. A column under any other heading is ignored. */
bool pattern_from_headings(const char *line, Pattern *pattern);

/* Whether it is a heading row with columns for the disk and the source. */
bool headings_name_sources(const char *line);

#endif
