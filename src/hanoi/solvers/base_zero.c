/* The base case is to have no disks, so the leaves of the call tree do nothing. */
#include "hanoi/solvers/solver.h"

static const char listing[] = /* 1 */ "void hanoi(int n, char from, char to, char aux)\n"
                                      /* 2 */ "{\n"
                                      /* 3 */ "    if (n > 0) {\n"
                                      /* 4 */ "        hanoi(n - 1, from, aux, to);\n"
                                      /* 5 */ "        move_disk(n, from, to);\n"
                                      /* 6 */ "        hanoi(n - 1, aux, to, from);\n"
                                      /* 7 */ "    }\n"
                                      /* 8 */ "}\n";

static void hanoi(HanoiRecorder *recorder, int line, int n, HanoiPeg from, HanoiPeg to,
                  HanoiPeg aux)
{
    if (!hanoi_enter(recorder, &usual_function, line, n, from, to, aux))
        return;

    if (n > 0) {
        hanoi(recorder, 4, n - 1, from, aux, to);
        hanoi_move(recorder, 5, n, from, to);
        hanoi(recorder, 6, n - 1, aux, to, from);
    }
    hanoi_leave(recorder, 8);
}

static void solve(HanoiRecorder *recorder, const Task *task)
{
    hanoi(recorder, NO_LINE, task->puzzle->disks, task->from, task->to, task->aux);
}

const Solver base_zero_solver = {
    .name = "base-zero",
    .summary = MSG_SOLVER_BASE_ZERO,
    .listing = listing,
    .recurrence = MSG_RECURRENCE_BASE_ZERO,
    .solve = solve,
};
