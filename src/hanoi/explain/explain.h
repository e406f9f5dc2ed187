/*
 * The sentences that say why, shared by every view. Each depends only on an event and the call
 * that owns it, never on how far the run has come. The strings belong to the pool.
 */
#ifndef HANOI_EXPLAIN_EXPLAIN_H
#define HANOI_EXPLAIN_EXPLAIN_H

#include "hanoi/explain/phrases.h"
#include "hanoi/puzzle/solution.h"

const char *explain_step(const Narrator *narrator, Step step);

/* The part of a call's explanation that is about disks: what is in the way, and where it goes. */
const char *explain_purpose(const Narrator *narrator, const Node *owner, const Event *call);

/* About a call that is on the stack, but is not the innermost. */
const char *explain_waiting(const Narrator *narrator, const Level *level);

const char *explain_illegal_move(const Narrator *narrator, Fault fault, const Board *board,
                                 Move move, int claimed_disk);

/* Why the run stops at its last step. Empty if nothing is wrong with that step. */
const char *explain_fault(const Narrator *narrator);

/* Whether the puzzle was solved, and if not, why. */
const char *explain_outcome(const Narrator *narrator);

#endif
