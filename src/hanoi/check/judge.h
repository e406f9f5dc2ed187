/* Judges one run of a move list by playing it. */
#ifndef HANOI_CHECK_JUDGE_H
#define HANOI_CHECK_JUDGE_H

#include "hanoi/check/wrong_recursions.h"

typedef enum {
    VERDICT_OPTIMAL,
    VERDICT_SOLVED,
    VERDICT_ILLEGAL,
    VERDICT_WRONG_PEG,
    VERDICT_UNFINISHED,
    VERDICT_ENDLESS,
    VERDICT_NO_MOVES,
    VERDICT_BROKEN,
    VERDICT_WRONG_OUTPUT,
    VERDICT_UNREADABLE,
    VERDICT_UNTESTED,
    VERDICT_SKIPPED,
    VERDICT_COUNT
} VerdictKind;

static inline bool verdict_passes(VerdictKind kind)
{
    return kind <= VERDICT_SOLVED;
}

/* Neither this nor the above holds of work that could not be judged. */
static inline bool verdict_fails(VerdictKind kind)
{
    return kind > VERDICT_SOLVED && kind < VERDICT_UNREADABLE;
}

typedef struct {
    VerdictKind kind;
    Attempt attempt;
    Replay replay;
    Count best;
    Count first_wasted;    /* a move's number; or 0 */
    bool has_wrong_labels; /* and is otherwise legal */
    Recursion mistake;     /* its name is NO_MISTAKE if none fits */
} Judgement;

VerdictKind verdict_of(const Puzzle *puzzle, Fault fault, const Board *board, bool has_excess);

typedef Board BoardAfter(const void *solution, Count moves);

/* In a legal solution of so many moves. 0 if none is wasted, or under rules where we cannot say. */
Count first_wasted_move(const Puzzle *puzzle, Count moves, Count best, BoardAfter *board_after,
                        const void *solution);

Judgement judge(Attempt attempt);

/* Whether it would solve the puzzle if each line gave the target first. */
bool solves_reversed(const Requirement *requirement, const Attempt *attempt);

const char *verdict_keyword(VerdictKind kind);

#endif
