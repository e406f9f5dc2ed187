/* A solver often prints its base case with a statement of its own, and so in other words. */
#ifndef MOVELIST_BASE_CASE_H
#define MOVELIST_BASE_CASE_H

#include "movelist/collect.h"

/* The list again, with the moves that a second wording adds. NULL if it has no second wording.
 * lines is the text as the list's pattern saw it. */
MoveList *list_with_second_wording(MoveList *list, const GPtrArray *lines, const ListText *text);

#endif
