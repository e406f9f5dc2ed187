/* Names the verdicts, and finds the one that a board deserves. */
#include "hanoi/check/verdict.h"

#include "hanoi/check/hint.h"

const char *verdict_keyword(VerdictKind kind)
{
    static const char *const keywords[VERDICT_COUNT] = {
        [VERDICT_OPTIMAL] = "optimal",           [VERDICT_SOLVED] = "solved",
        [VERDICT_ILLEGAL] = "illegal",           [VERDICT_WRONG_PEG] = "wrong-peg",
        [VERDICT_UNFINISHED] = "unfinished",     [VERDICT_ENDLESS] = "endless",
        [VERDICT_NO_MOVES] = "no-moves",         [VERDICT_BROKEN] = "broken",
        [VERDICT_WRONG_OUTPUT] = "wrong-output", [VERDICT_UNREADABLE] = "unreadable",
        [VERDICT_UNTESTED] = "untested",         [VERDICT_SKIPPED] = "skipped",
    };
    return keywords[kind];
}

VerdictKind verdict_of(const Puzzle *puzzle, Fault fault, const Board *board, bool has_excess)
{
    if (fault != FAULT_NONE)
        return VERDICT_ILLEGAL;
    if (board_equal(board, &puzzle->goal))
        return has_excess ? VERDICT_SOLVED : VERDICT_OPTIMAL;

    bool is_one_tower = board_peg_of(board, tower_of(puzzle->disks)) != HANOI_NO_PEG;
    bool has_left_start = !board_equal(board, &puzzle->start);
    if (is_one_tower && has_left_start && puzzle_is_towers(puzzle))
        return VERDICT_WRONG_PEG;
    return VERDICT_UNFINISHED;
}

static Count fewest_moves_left(const Puzzle *puzzle, const Board *board)
{
    Hint hint = {0};
    if (!board_equal(board, &puzzle->goal))
        hint_find(puzzle, board, &hint);
    return hint.moves_left;
}

/* A wasted move is never made up for, so a binary search finds the first. */
Count first_wasted_move(const Puzzle *puzzle, Count moves, Count best, BoardAfter *board_after,
                        const void *solution)
{
    if (!puzzle_has_usual_rules(puzzle) || moves <= best)
        return 0;

    Count good = 0;
    Count bad = moves;
    while (bad - good > 1) {
        Count middle = good + (bad - good) / 2;
        Board board = board_after(solution, middle);
        if (middle + fewest_moves_left(puzzle, &board) == best)
            good = middle;
        else
            bad = middle;
    }
    return bad;
}
