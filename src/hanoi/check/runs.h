/* Where headings or restarted numbering divide a list into several runs. */
#ifndef HANOI_CHECK_RUNS_H
#define HANOI_CHECK_RUNS_H

#include "hanoi/check/attempt.h"

/* The index of each run's first move, as uint64_t, and last the list's length. NULL if there
 * are more than MAX_RUNS_IN_A_LIST. */
GArray *find_runs(const Requirement *requirement, MoveList *list);

#endif
