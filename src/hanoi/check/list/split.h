/* Splits a list into attempts, where headings or restarted numbering show that it has several. */
#ifndef HANOI_CHECK_LIST_SPLIT_H
#define HANOI_CHECK_LIST_SPLIT_H

#include "hanoi/check/requirement.h"
#include "hanoi/movelist/list.h"

typedef struct {
    uint64_t first, count;
} MoveRange;

/* An array of MoveRange, which together hold every move. Of more than MAX_RUNS_IN_A_LIST attempts,
 * it finds only enough to show that there are too many. */
GArray *split_into_attempts(const Requirement *requirement, MoveList *list);

#endif
