/* Which size an attempt is held to, by what the lines above it say. */
#ifndef HANOI_CHECK_LIST_STATED_SIZE_H
#define HANOI_CHECK_LIST_STATED_SIZE_H

#include "hanoi/movelist/list.h"

/* For the count moves from first, which by themselves suggest the size played. It is 0 if nothing
 * stated binds, and above HANOI_MAX_DISKS if the size is beyond our limit. */
int stated_size(MoveList *list, uint64_t first, uint64_t count, int played);

#endif
