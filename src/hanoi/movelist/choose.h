/* Decides how a list is to be read, by trying out readings on its first lines. */
#ifndef HANOI_MOVELIST_CHOOSE_H
#define HANOI_MOVELIST_CHOOSE_H

#include "hanoi/movelist/collect.h"

/* A list of the moves in the text, to serve as a model for list_collect. It may cut a prompt or a
 * total from the text's lines. NULL, with the reason, if they hold no moves. */
MoveList *list_choose_reading(ListText *text, Expectation expectation, HanoiError *error);

#endif
