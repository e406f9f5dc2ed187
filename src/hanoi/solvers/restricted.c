/* One recursion serves every set of forbidden moves that leaves all three pegs in reach. */
#include "hanoi/solvers/solver.h"

static const char listing[] = /*  1 */ "void hanoi(int n, char from, char to, char aux)\n"
                                       /*  2 */ "{\n"
                                       /*  3 */ "    if (n == 0)\n"
                                       /*  4 */ "        return;\n"
                                       /*  5 */ "    if (allowed(from, to)) {\n"
                                       /*  6 */ "        hanoi(n - 1, from, aux, to);\n"
                                       /*  7 */ "        move_disk(n, from, to);\n"
                                       /*  8 */ "        hanoi(n - 1, aux, to, from);\n"
                                       /*  9 */ "    } else {\n"
                                       /* 10 */ "        hanoi(n - 1, from, to, aux);\n"
                                       /* 11 */ "        move_disk(n, from, aux);\n"
                                       /* 12 */ "        hanoi(n - 1, to, from, aux);\n"
                                       /* 13 */ "        move_disk(n, aux, to);\n"
                                       /* 14 */ "        hanoi(n - 1, from, to, aux);\n"
                                       /* 15 */ "    }\n"
                                       /* 16 */ "}\n";

static void hanoi(HanoiRecorder *recorder, const Puzzle *puzzle, int line, int n, HanoiPeg from,
                  HanoiPeg to, HanoiPeg aux)
{
    if (!hanoi_enter(recorder, &usual_function, line, n, from, to, aux))
        return;

    if (n == 0) {
        hanoi_leave(recorder, 4);
        return;
    }

    if (!puzzle->forbids[from][to]) {
        hanoi(recorder, puzzle, 6, n - 1, from, aux, to);
        hanoi_move(recorder, 7, n, from, to);
        hanoi(recorder, puzzle, 8, n - 1, aux, to, from);
    } else {
        hanoi(recorder, puzzle, 10, n - 1, from, to, aux);
        hanoi_move(recorder, 11, n, from, aux);
        hanoi(recorder, puzzle, 12, n - 1, to, from, aux);
        hanoi_move(recorder, 13, n, aux, to);
        hanoi(recorder, puzzle, 14, n - 1, from, to, aux);
    }
    hanoi_leave(recorder, 16);
}

static void solve(HanoiRecorder *recorder, const Task *task)
{
    hanoi(recorder, task->puzzle, NO_LINE, task->puzzle->disks, task->from, task->to, task->aux);
}

enum { LEFT, MIDDLE, RIGHT };

static void forbid_outer_moves(Puzzle *puzzle)
{
    puzzle->forbids[LEFT][RIGHT] = true;
    puzzle->forbids[RIGHT][LEFT] = true;
}

static void forbid_backward_moves(Puzzle *puzzle)
{
    puzzle->forbids[MIDDLE][LEFT] = true;
    puzzle->forbids[RIGHT][MIDDLE] = true;
    puzzle->forbids[LEFT][RIGHT] = true;
}

const Solver restricted_solver = {
    .name = "restricted",
    .summary = MSG_SOLVER_RESTRICTED,
    .listing = listing,
    .recurrence = MSG_RECURRENCE_RESTRICTED,
    .solve = solve,
};

const Solver adjacent_solver = {
    .name = "adjacent",
    .summary = MSG_SOLVER_ADJACENT,
    .listing = listing,
    .recurrence = MSG_RECURRENCE_ADJACENT,
    .solve = solve,
    .set_rules = forbid_outer_moves,
};

const Solver cyclic_solver = {
    .name = "cyclic",
    .summary = MSG_SOLVER_CYCLIC,
    .listing = listing,
    .recurrence = MSG_RECURRENCE_RESTRICTED,
    .solve = solve,
    .set_rules = forbid_backward_moves,
};
