/* Only the base case moves a disk, and it cannot know which: it takes whichever is on top. */
#include "hanoi/solvers/solver.h"

static const char listing[] = /*  1 */ "void hanoi(int n, char a, char b, char c)\n"
                                       /*  2 */ "{\n"
                                       /*  3 */ "    if (n == 1) {\n"
                                       /*  4 */ "        move_top_disk(a, c);\n"
                                       /*  5 */ "    } else {\n"
                                       /*  6 */ "        hanoi(n - 1, a, c, b);\n"
                                       /*  7 */ "        hanoi(1, a, b, c);\n"
                                       /*  8 */ "        hanoi(n - 1, b, a, c);\n"
                                       /*  9 */ "    }\n"
                                       /* 10 */ "}\n";

static const HanoiFunction function = {
    .name = "hanoi",
    .parameters = {{"n", HANOI_DISKS}, {"a", HANOI_FROM}, {"b", HANOI_AUX}, {"c", HANOI_TO}},
    .line = 1,
};

static void hanoi(HanoiRecorder *recorder, int line, int n, HanoiPeg a, HanoiPeg b, HanoiPeg c)
{
    if (!hanoi_enter(recorder, &function, line, n, a, c, b)) /* by role: from, to, aux */
        return;

    if (n == 1) {
        hanoi_move(recorder, 4, HANOI_TOP_DISK, a, c);
    } else {
        hanoi(recorder, 6, n - 1, a, c, b);
        hanoi(recorder, 7, 1, a, b, c);
        hanoi(recorder, 8, n - 1, b, a, c);
    }
    hanoi_leave(recorder, 10);
}

static void solve(HanoiRecorder *recorder, const Task *task)
{
    hanoi(recorder, NO_LINE, task->puzzle->disks, task->from, task->aux, task->to);
}

const Solver three_calls_solver = {
    .name = "three-calls",
    .summary = MSG_SOLVER_THREE_CALLS,
    .listing = listing,
    .recurrence = MSG_RECURRENCE_THREE_CALLS,
    .solve = solve,
};
