/* Plays an attempt, and finds its verdict, its first wasted move and its mistake. */
#include "hanoi/check/list/judge.h"

static Board board_after(const void *attempt, Count moves)
{
    Attempt opening = *(const Attempt *)attempt;
    opening.count = (uint64_t)moves;
    return attempt_replay(&opening, IGNORE_LABELS).board;
}

static Recursion mistake_behind(const Judgement *judgement)
{
    const Attempt *attempt = &judgement->attempt;
    if (judgement->replay.fault == FAULT_NOT_ON_TOP && attempt_solves(attempt, IGNORE_LABELS))
        return (Recursion){.name = MISTAKE_DISK_LABEL};

    if (judgement->kind == VERDICT_OPTIMAL || !puzzle_is_classic(&attempt->run.puzzle))
        return (Recursion){.name = NO_MISTAKE};
    return find_wrong_recursion(attempt);
}

Judgement judge_attempt(Attempt attempt)
{
    const Puzzle *puzzle = &attempt.run.puzzle;
    g_autoptr(Trace) solution = run_record(&attempt.run, NULL);
    Count best = solution->root->total[UNIT_MOVES];

    Replay replay = attempt_replay(&attempt, CHECK_LABELS);
    VerdictKind kind = verdict_of(puzzle, replay.fault, &replay.board, attempt.count > best);

    Judgement judgement = {.kind = kind, .attempt = attempt, .replay = replay, .best = best};
    if (kind == VERDICT_SOLVED)
        judgement.first_wasted =
            first_wasted_move(puzzle, attempt.count, best, board_after, &attempt);
    judgement.mistake = mistake_behind(&judgement);
    return judgement;
}

bool solves_reversed(const Requirement *requirement, const Attempt *attempt)
{
    MoveList *list = attempt->list;

    list->is_reversed = true;
    Attempt reversed = attempt_new(requirement, list, attempt->first, attempt->count);
    bool solves = attempt_solves(&reversed, CHECK_LABELS);
    list->is_reversed = false;

    return solves;
}
