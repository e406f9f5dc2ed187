/* The usual plan: park the smaller disks, carry the largest, and fetch the smaller ones. */
#ifndef HANOI_EXPLAIN_PLAN_H
#define HANOI_EXPLAIN_PLAN_H

#include "hanoi/puzzle/solution.h"

/* The call that the plan makes in place of this one. False where it is not the plan to judge by. */
bool planned_call(const Puzzle *puzzle, const Node *owner, const Event *call, Roles *planned);

#endif
