/* A solver often prints its base case with a statement of its own, and so in other words. */
#ifndef HANOI_MOVELIST_BASE_CASE_H
#define HANOI_MOVELIST_BASE_CASE_H

#include "hanoi/movelist/collect.h"

/* Gives the model its second pattern, if the text has one. lines is the text as the first pattern
 * saw it. */
bool find_second_wording(MoveList *model, const GPtrArray *lines, const ListText *text);

/* The pattern of the first move and the last. */
const Pattern *base_case_pattern(MoveList *list);

#endif
