/* The order of most Chinese textbooks: from a, by way of b, to c. */
#include "hanoi/solvers/solver.h"

static const SolverFunction function = {
    .header = "hanoi",
    .roles = {HANOI_DISKS, HANOI_FROM, HANOI_AUX, HANOI_TO},
};

static void move(const Task *task, const char *mark, int n, HanoiPeg a, HanoiPeg b, HanoiPeg c)
{
    if (!task_enter(task, &function, mark, by_role(n, a, c, b))) /* from, to, aux */
        return;

    if (n == 1) {
        task_move(task, "base_move", 1, a, c);
        task_leave(task, "base_end");
    } else {
        move(task, "park", n - 1, a, c, b);
        task_move(task, "move", n, a, c);
        move(task, "rejoin", n - 1, b, a, c);
        task_leave(task, "end");
    }
}

static void solve(const Task *task)
{
    move(task, FROM_OUTSIDE, task->puzzle->disks, task->from, task->aux, task->to);
}

const Solver abc_solver = {
    .name = "abc",
    .summary = MSG_SOLVER_ABC,
    .listing = "abc",
    .recurrence = MSG_RECURRENCE_CLASSIC,
    .solve = solve,
};
