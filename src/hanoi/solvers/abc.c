/* The order of most Chinese textbooks: from a, by way of b, to c. */
#include "hanoi/solvers/solver.h"

static const char listing[] = /*  1 */ "void move(int n, char a, char b, char c)\n"
                                       /*  2 */ "{\n"
                                       /*  3 */ "    if (n == 1) {\n"
                                       /*  4 */ "        move_disk(1, a, c);\n"
                                       /*  5 */ "    } else {\n"
                                       /*  6 */ "        move(n - 1, a, c, b);\n"
                                       /*  7 */ "        move_disk(n, a, c);\n"
                                       /*  8 */ "        move(n - 1, b, a, c);\n"
                                       /*  9 */ "    }\n"
                                       /* 10 */ "}\n";

static const HanoiFunction function = {
    .name = "move",
    .parameters = {{"n", HANOI_DISKS}, {"a", HANOI_FROM}, {"b", HANOI_AUX}, {"c", HANOI_TO}},
    .line = 1,
};

static void move(HanoiRecorder *recorder, int line, int n, HanoiPeg a, HanoiPeg b, HanoiPeg c)
{
    if (!hanoi_enter(recorder, &function, line, n, a, c, b)) /* by role: from, to, aux */
        return;

    if (n == 1) {
        hanoi_move(recorder, 4, 1, a, c);
    } else {
        move(recorder, 6, n - 1, a, c, b);
        hanoi_move(recorder, 7, n, a, c);
        move(recorder, 8, n - 1, b, a, c);
    }
    hanoi_leave(recorder, 10);
}

static void solve(HanoiRecorder *recorder, const Task *task)
{
    move(recorder, NO_LINE, task->puzzle->disks, task->from, task->aux, task->to);
}

const Solver abc_solver = {
    .name = "abc",
    .summary = MSG_SOLVER_ABC,
    .listing = listing,
    .recurrence = MSG_RECURRENCE_CLASSIC,
    .solve = solve,
};
