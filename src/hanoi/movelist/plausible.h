/*
 * Some pattern fits a line or two of almost any text, and a class's folder is full of makefiles
 * and notes. So what was found must also give some sign of being about the puzzle.
 */
#ifndef HANOI_MOVELIST_PLAUSIBLE_H
#define HANOI_MOVELIST_PLAUSIBLE_H

#include "hanoi/movelist/list.h"

/* sample is the list's first lines. */
bool list_is_plausible(MoveList *list, const GPtrArray *sample);

/* Whether its first seven moves are legal, or all of them if it has fewer. */
bool list_opens_legally(MoveList *list);

/* Whether they recurse on n - 1, as a solver does in any language. */
bool lines_hold_a_solver(const GPtrArray *sample);

#endif
