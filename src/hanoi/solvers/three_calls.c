/* Only the base case moves a disk, and it cannot know which: it takes whichever is on top. */
#include "hanoi/solvers/solver.h"

static const SolverFunction function = {
    .header = "hanoi",
    .roles = {HANOI_DISKS, HANOI_FROM, HANOI_AUX, HANOI_TO},
};

static void hanoi(const Task *task, const char *mark, int n, HanoiPeg a, HanoiPeg b, HanoiPeg c)
{
    if (!task_enter(task, &function, mark, by_role(n, a, c, b))) /* from, to, aux */
        return;

    if (n == 1) {
        task_move(task, "base_move", HANOI_TOP_DISK, a, c);
        task_leave(task, "base_end");
    } else {
        hanoi(task, "park", n - 1, a, c, b);
        hanoi(task, "move", 1, a, b, c);
        hanoi(task, "rejoin", n - 1, b, a, c);
        task_leave(task, "end");
    }
}

static void solve(const Task *task)
{
    hanoi(task, FROM_OUTSIDE, task->puzzle->disks, task->from, task->aux, task->to);
}

const Solver three_calls_solver = {
    .name = "three-calls",
    .summary = MSG_SOLVER_THREE_CALLS,
    .listing = "three_calls",
    .recurrence = MSG_RECURRENCE_THREE_CALLS,
    .solve = solve,
};
