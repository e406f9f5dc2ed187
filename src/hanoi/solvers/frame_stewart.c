/* Park k disks using every peg, move the rest without the parking peg, and bring the k back. */
#include "hanoi/solvers/solver.h"

static const SolverFunction function = {
    .header = "hanoi",
    .roles = {HANOI_DISKS, HANOI_FROM, HANOI_TO, HANOI_SPARES},
};

/* The recurrence, memoised. Beside it we tally what it would cost if nothing were remembered. */
static const Split *best_split(Splits *splits, int n, int pegs)
{
    Split *split = &splits->of[pegs][n];
    if (split->moves != 0)
        return split;
    splits->evaluations++;

    /* Three pegs leave no choice. */
    *split = (Split){.parked = n - 1, .moves = classic_moves(n), .plain_evaluations = 1};
    if (pegs == MIN_PEGS)
        return split;

    for (int k = 1; k < n; k++) {
        const Split *small = best_split(splits, k, pegs);
        const Split *large = best_split(splits, n - k, pegs - 1);
        Count moves = 2 * small->moves + large->moves;
        split->plain_evaluations += small->plain_evaluations + large->plain_evaluations;
        if (k == 1 || moves < split->moves) { /* on a tie the smallest k stays */
            split->parked = k;
            split->moves = moves;
        }
    }
    return split;
}

static void find_splits(const Puzzle *puzzle, Splits *splits)
{
    *splits = (Splits){0};
    best_split(splits, puzzle->disks, puzzle->pegs);
}

static unsigned with(unsigned pegs, HanoiPeg peg)
{
    return pegs | (1U << peg);
}

static unsigned without(unsigned pegs, HanoiPeg peg)
{
    return pegs & ~(1U << peg);
}

/* spares has a bit for each free peg. */
static void hanoi(const Task *task, Splits *splits, const char *mark, int n, HanoiPeg from,
                  HanoiPeg to, unsigned spares)
{
    HanoiPeg aux = HANOI_NO_PEG;
    unsigned rest = 0;
    if (spares != 0) {
        aux = __builtin_ctz(spares); /* the leftmost */
        rest = without(spares, aux);
    }

    Roles roles = {n, {from, to, aux}, rest};
    if (!task_enter(task, &function, mark, roles))
        return;

    if (n == 1 || aux == HANOI_NO_PEG) {
        task_move(task, "base_move", HANOI_TOP_DISK, from, to);
        task_leave(task, "base_end");
        return;
    }

    int pegs = __builtin_popcount(spares) + 2; /* with from and to */
    int k = best_split(splits, n, pegs)->parked;
    hanoi(task, splits, "park", k, from, aux, with(rest, to));
    hanoi(task, splits, "move", n - k, from, to, rest);
    hanoi(task, splits, "rejoin", k, aux, to, with(rest, from));
    task_leave(task, "end");
}

static void solve(const Task *task)
{
    Splits splits = {0};
    unsigned all = (1U << task->puzzle->pegs) - 1;
    unsigned spares = without(without(all, task->from), task->to);
    hanoi(task, &splits, FROM_OUTSIDE, task->puzzle->disks, task->from, task->to, spares);
}

const Solver frame_stewart_solver = {
    .name = "frame-stewart",
    .summary = MSG_SOLVER_FRAME_STEWART,
    .listing = "frame_stewart",
    .recurrence = MSG_RECURRENCE_FRAME_STEWART,
    .solve = solve,
    .find_splits = find_splits,
};
