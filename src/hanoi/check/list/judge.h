/* Judges one attempt by playing it. */
#ifndef HANOI_CHECK_LIST_JUDGE_H
#define HANOI_CHECK_LIST_JUDGE_H

#include "hanoi/check/list/wrong_recursions.h"
#include "hanoi/check/verdict.h"

typedef struct {
    VerdictKind kind;
    Attempt attempt;
    Replay replay;
    Count best;         /* the fewest moves for its puzzle */
    Count first_wasted; /* a move's number; or 0 */
    Recursion mistake;  /* for MISTAKE_DISK_LABEL and NO_MISTAKE, only its name is filled in */
} Judgement;

Judgement judge_attempt(Attempt attempt);

/* Whether it would solve the puzzle if each line gave the target first. */
bool solves_reversed(const Requirement *requirement, const Attempt *attempt);

#endif
