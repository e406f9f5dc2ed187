/* The base case is to have no disks, so the leaves of the call tree do nothing. */
#include "hanoi/solvers/solver.h"

static void hanoi(const Task *task, const char *mark, int n, HanoiPeg from, HanoiPeg to,
                  HanoiPeg aux)
{
    if (!task_enter(task, &usual_function, mark, by_role(n, from, to, aux)))
        return;

    if (n > 0) {
        hanoi(task, "park", n - 1, from, aux, to);
        task_move(task, "move", n, from, to);
        hanoi(task, "rejoin", n - 1, aux, to, from);
        task_leave(task, "end");
    } else {
        task_leave(task, "base_end");
    }
}

static void solve(const Task *task)
{
    hanoi(task, FROM_OUTSIDE, task->puzzle->disks, task->from, task->to, task->aux);
}

const Solver base_zero_solver = {
    .name = "base-zero",
    .summary = MSG_SOLVER_BASE_ZERO,
    .listing = "base_zero",
    .recurrence = MSG_RECURRENCE_BASE_ZERO,
    .solve = solve,
};
