/* Names the mistake behind a list, by finding a known wrong recursion that prints just the same. */
#ifndef HANOI_CHECK_LIST_WRONG_RECURSIONS_H
#define HANOI_CHECK_LIST_WRONG_RECURSIONS_H

#include "hanoi/check/list/attempt.h"
#include "hanoi/explain/mistake.h"

/* What the body of a recursion does, as the letters of a string. */
enum { ACTION_FIRST_CALL = '1', ACTION_MOVE = 'm', ACTION_SECOND_CALL = '2' };
#define RIGHT_ORDER "1m2"

/* A recursion that someone may have written. */
typedef struct {
    Mistake name;
    const char *order; /* of its actions */

    /* Which of the caller's pegs each call gets as from, to and aux, and the move as from and to.
     */
    const HanoiRole *first_call, *second_call, *move;

    bool base_is_silent; /* it returns for one disk without moving it */
} Recursion;

static inline const HanoiRole *recursion_call(const Recursion *recursion, char action)
{
    return action == ACTION_FIRST_CALL ? recursion->first_call : recursion->second_call;
}

/* All zeros, which is NO_MISTAKE, if none prints these moves, or if different mistakes would. */
Recursion find_wrong_recursion(const Attempt *attempt);

#endif
