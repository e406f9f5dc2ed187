/* Tells which number in a move is the disk, and which is the step. */
#ifndef HANOI_MOVELIST_NUMBERS_H
#define HANOI_MOVELIST_NUMBERS_H

#include "hanoi/movelist/pattern.h"

/* Sets the kinds of those parts. records are the moves that the pattern came from. */
void pattern_name_numbers(Pattern *pattern, const GPtrArray *records);

/* Whether the wording says that this place holds a disk, as in "disk 3". */
bool pattern_calls_it_a_disk(const Pattern *pattern, int place);

/* For a pattern with a disk: whether its words leave no doubt that this number is one. */
bool pattern_surely_names_disk(const Pattern *pattern);

#endif
