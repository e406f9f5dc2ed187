/* Tells writing about the puzzle from a list of its moves. */
#ifndef HANOI_MOVELIST_PROSE_H
#define HANOI_MOVELIST_PROSE_H

#include "hanoi/movelist/list.h"

/* Whether what were taken for moves are sentences, such as "First move the smaller disks from A
 * to B". sample is the file's first lines. */
bool list_is_prose(MoveList *list, const GPtrArray *sample);

/* Whether most lines are worded alike, as they are in a list that we could not read. */
bool lines_are_regular(const GPtrArray *sample);

#endif
