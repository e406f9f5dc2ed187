#include "hanoi/check/judge.h"

#include "hanoi/check/hint.h"

const char *verdict_keyword(VerdictKind kind)
{
    static const char *const keywords[VERDICT_COUNT] = {
        "optimal",  "solved", "illegal",      "wrong-peg",  "unfinished", "endless",
        "no-moves", "broken", "wrong-output", "unreadable", "untested",   "skipped"};
    return keywords[kind];
}

static bool has_usual_rules(const Puzzle *puzzle)
{
    return puzzle->pegs == MIN_PEGS && !puzzle_has_special_rules(puzzle);
}

/* A wasted move is never made up for, so we can halve our way to the first. */
Count first_wasted_move(const Puzzle *puzzle, Count moves, Count best, BoardAfter *board_after,
                        const void *solution)
{
    Count good = 0;
    Count bad = has_usual_rules(puzzle) && moves > best ? moves : 0;
    while (bad - good > 1) {
        Count middle = good + (bad - good) / 2;
        Board board = board_after(solution, middle);
        Hint hint = {0};
        if (!board_equal(&board, &puzzle->goal))
            hint_find(puzzle, &board, &hint);
        *(middle + hint.moves_left == best ? &good : &bad) = middle;
    }
    return bad;
}

VerdictKind verdict_of(const Puzzle *puzzle, Fault fault, const Board *board, bool has_excess)
{
    if (fault != FAULT_NONE)
        return VERDICT_ILLEGAL;
    if (board_equal(board, &puzzle->goal))
        return has_excess ? VERDICT_SOLVED : VERDICT_OPTIMAL;
    bool is_one_tower = board_peg_of(board, tower_of(puzzle->disks)) != HANOI_NO_PEG;
    return is_one_tower && puzzle_is_towers(puzzle) && !board_equal(board, &puzzle->start)
               ? VERDICT_WRONG_PEG
               : VERDICT_UNFINISHED;
}

static Board board_after(const void *attempt, Count moves)
{
    return attempt_replay(attempt, (uint64_t)moves, false).board;
}

Judgement judge(Attempt attempt)
{
    const Puzzle *puzzle = &attempt.run.puzzle;
    g_autoptr(Trace) best = run_record(&attempt.run, NULL);
    Judgement judgement = {.attempt = attempt,
                           .replay = attempt_replay(&attempt, UINT64_MAX, true),
                           .best = best->root->total[UNIT_MOVES]};
    judgement.kind = verdict_of(puzzle, judgement.replay.fault, &judgement.replay.board,
                                attempt.count > judgement.best);
    if (judgement.kind == VERDICT_SOLVED)
        judgement.first_wasted =
            first_wasted_move(puzzle, attempt.count, judgement.best, board_after, &attempt);
    if (judgement.replay.fault == FAULT_NOT_ON_TOP) {
        Replay by_pegs = attempt_replay(&attempt, UINT64_MAX, false);
        judgement.has_wrong_labels =
            by_pegs.fault == FAULT_NONE && board_equal(&by_pegs.board, &puzzle->goal);
    }
    if (judgement.has_wrong_labels)
        judgement.mistake.name = MISTAKE_DISK_LABEL;
    else if (judgement.kind != VERDICT_OPTIMAL && has_usual_rules(puzzle) &&
             puzzle_is_towers(puzzle) && !find_mistake(&attempt, &judgement.mistake))
        judgement.mistake.name = NO_MISTAKE;
    return judgement;
}

bool solves_reversed(const Requirement *requirement, const Attempt *attempt)
{
    attempt->list->is_reversed = true;
    Attempt reversed = attempt_new(requirement, attempt->list, attempt->first, attempt->count);
    Replay replay = attempt_replay(&reversed, UINT64_MAX, true);
    attempt->list->is_reversed = false;
    return replay.fault == FAULT_NONE && board_equal(&replay.board, &reversed.run.puzzle.goal);
}
