/* Settles which lines are moves. That differs from text to text, even in a known wording. */
#ifndef HANOI_MOVELIST_REFINE_H
#define HANOI_MOVELIST_REFINE_H

#include "hanoi/movelist/collect.h"

/* Like list_collect, but it also tries the doubtful lines both ways. It may cut a prompt or a total
 * from the text's lines. */
MoveList *list_collect_refined(const MoveList *model, ListText *text);

#endif
