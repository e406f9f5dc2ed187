/* Runs each known wrong recursion beside a list, to see whether it prints the same moves. */
#ifndef HANOI_CHECK_WRONG_RECURSIONS_H
#define HANOI_CHECK_WRONG_RECURSIONS_H

#include "hanoi/check/attempt.h"

/* A recursion that someone may have written. */
typedef struct {
    Mistake name;
    HanoiRole calls[2]
                   [PEG_ROLES]; /* which of the caller's pegs each call gets as from, to and aux */
    HanoiRole move[2];
    const char *order; /* of its actions: 1 and 2 are the calls, and m the move */
    bool base_is_silent;
} Recursion;

/* The wrong recursion that prints just these moves. False if none does, or if several would. */
bool find_mistake(const Attempt *attempt, Recursion *mistake);

#endif
