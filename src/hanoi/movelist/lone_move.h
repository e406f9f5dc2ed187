/*
 * Any one move solves the puzzle for one disk, and any two words can be taken for its pegs. No
 * other line bears that reading out, so the line itself has to.
 */
#ifndef HANOI_MOVELIST_LONE_MOVE_H
#define HANOI_MOVELIST_LONE_MOVE_H

#include "hanoi/movelist/list.h"

/* For a list whose moves are all on one line. sample is its first lines. */
bool lone_line_is_plausible(MoveList *list, const GPtrArray *sample);

#endif
