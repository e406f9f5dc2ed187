/* Park k disks using every peg, move the rest without the parking peg, and bring the k back. */
#include "hanoi/solvers/solver.h"

static const char listing[] = /*  1 */ "void hanoi(int n, char from, char to, Pegs spares)\n"
                                       /*  2 */ "{\n"
                                       /*  3 */ "    if (n == 1) {\n"
                                       /*  4 */ "        move_top_disk(from, to);\n"
                                       /*  5 */ "        return;\n"
                                       /*  6 */ "    }\n"
                                       /*  7 */ "    int k = best_split(n, spares);\n"
                                       /*  8 */ "    char aux = leftmost(spares);\n"
                                       /*  9 */ "    Pegs rest = without(spares, aux);\n"
                                       /* 10 */ "    hanoi(k, from, aux, with(rest, to));\n"
                                       /* 11 */ "    hanoi(n - k, from, to, rest);\n"
                                       /* 12 */ "    hanoi(k, aux, to, with(rest, from));\n"
                                       /* 13 */ "}\n";

static const HanoiFunction function = {
    .name = "hanoi",
    .parameters = {{"n", HANOI_DISKS},
                   {"from", HANOI_FROM},
                   {"to", HANOI_TO},
                   {"spares", HANOI_SPARES}},
    .line = 1,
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
static void hanoi(HanoiRecorder *recorder, Splits *splits, int line, int n, HanoiPeg from,
                  HanoiPeg to, unsigned spares)
{
    HanoiPeg aux = HANOI_NO_PEG;
    unsigned rest = 0;
    if (spares != 0) {
        aux = __builtin_ctz(spares); /* the leftmost */
        rest = without(spares, aux);
    }

    SolverCall call = {.function = &function, .roles = {n, {from, to, aux}, rest}};
    if (!recording_enter(recorder, line, &call))
        return;

    if (n == 1 || aux == HANOI_NO_PEG) {
        hanoi_move(recorder, 4, HANOI_TOP_DISK, from, to);
        hanoi_leave(recorder, 5);
        return;
    }

    int pegs = __builtin_popcount(spares) + 2; /* with from and to */
    int k = best_split(splits, n, pegs)->parked;
    hanoi(recorder, splits, 10, k, from, aux, with(rest, to));
    hanoi(recorder, splits, 11, n - k, from, to, rest);
    hanoi(recorder, splits, 12, k, aux, to, with(rest, from));
    hanoi_leave(recorder, 13);
}

static void solve(HanoiRecorder *recorder, const Task *task)
{
    Splits splits = {0};
    unsigned all = (1U << task->puzzle->pegs) - 1;
    unsigned spares = without(without(all, task->from), task->to);
    hanoi(recorder, &splits, NO_LINE, task->puzzle->disks, task->from, task->to, spares);
}

const Solver frame_stewart_solver = {
    .name = "frame-stewart",
    .summary = MSG_SOLVER_FRAME_STEWART,
    .listing = listing,
    .recurrence = MSG_RECURRENCE_FRAME_STEWART,
    .solve = solve,
    .find_splits = find_splits,
};
