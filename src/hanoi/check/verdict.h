/* The verdicts, and the rules for them that lists and programs share. */
#ifndef HANOI_CHECK_VERDICT_H
#define HANOI_CHECK_VERDICT_H

#include "base/count.h"
#include "hanoi/puzzle/puzzle.h"

/* docs/reference/check.md says what each means. */
typedef enum {
    /* These pass. */
    VERDICT_OPTIMAL,
    VERDICT_SOLVED,

    /* These fail. */
    VERDICT_ILLEGAL,
    VERDICT_WRONG_PEG,
    VERDICT_UNFINISHED,
    VERDICT_ENDLESS,
    VERDICT_NO_MOVES,
    VERDICT_BROKEN,
    VERDICT_WRONG_OUTPUT,

    /* These do neither: the work could not be judged. */
    VERDICT_UNREADABLE,
    VERDICT_UNTESTED,
    VERDICT_SKIPPED,

    VERDICT_COUNT
} VerdictKind;

static inline bool verdict_passes(VerdictKind kind)
{
    return kind <= VERDICT_SOLVED;
}

static inline bool verdict_fails(VerdictKind kind)
{
    return kind >= VERDICT_ILLEGAL && kind <= VERDICT_WRONG_OUTPUT;
}

/* Its stable name, such as "wrong-peg". */
const char *verdict_keyword(VerdictKind kind);

/* For moves that end on this board, or that stop there with a fault. */
VerdictKind verdict_of(const Puzzle *puzzle, Fault fault, const Board *board, bool has_excess);

/* The board after the first so many moves of a solution. */
typedef Board BoardAfter(const void *solution, Count moves);

/* In a legal solution of so many moves. 0 if none is wasted, or under rules where we cannot say. */
Count first_wasted_move(const Puzzle *puzzle, Count moves, Count best, BoardAfter *board_after,
                        const void *solution);

#endif
