/* The usual recursion, whose base case is one disk. */
#include "hanoi/solvers/solver.h"

static const char listing[] = /*  1 */ "void hanoi(int n, char from, char to, char aux)\n"
                                       /*  2 */ "{\n"
                                       /*  3 */ "    if (n == 1) {\n"
                                       /*  4 */ "        move_disk(1, from, to);\n"
                                       /*  5 */ "        return;\n"
                                       /*  6 */ "    }\n"
                                       /*  7 */ "    hanoi(n - 1, from, aux, to);\n"
                                       /*  8 */ "    move_disk(n, from, to);\n"
                                       /*  9 */ "    hanoi(n - 1, aux, to, from);\n"
                                       /* 10 */ "}\n";

static void hanoi(HanoiRecorder *recorder, int line, int n, HanoiPeg from, HanoiPeg to,
                  HanoiPeg aux)
{
    if (!hanoi_enter(recorder, &usual_function, line, n, from, to, aux))
        return; /* recorded before: the recorder links to it */

    if (n == 1) {
        hanoi_move(recorder, 4, 1, from, to);
        hanoi_leave(recorder, 5);
        return;
    }

    hanoi(recorder, 7, n - 1, from, aux, to);
    hanoi_move(recorder, 8, n, from, to);
    hanoi(recorder, 9, n - 1, aux, to, from);
    hanoi_leave(recorder, 10);
}

static void solve(HanoiRecorder *recorder, const Task *task)
{
    hanoi(recorder, NO_LINE, task->puzzle->disks, task->from, task->to, task->aux);
}

const Solver classic_solver = {
    .name = "classic",
    .summary = MSG_SOLVER_CLASSIC,
    .listing = listing,
    .recurrence = MSG_RECURRENCE_CLASSIC,
    .solve = solve,
};

/* The classic moves never put a disk on one of its own colour, so only the rule is new. */
static void colour_the_disks(Puzzle *puzzle)
{
    puzzle->alternates = true;
}

const Solver alternating_solver = {
    .name = "alternating",
    .summary = MSG_SOLVER_ALTERNATING,
    .listing = listing,
    .recurrence = MSG_RECURRENCE_CLASSIC,
    .solve = solve,
    .set_rules = colour_the_disks,
};
