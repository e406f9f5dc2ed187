/* The usual recursion, whose base case is one disk. */
#include "hanoi/solvers/solver.h"

static void hanoi(const Task *task, const char *mark, int n, HanoiPeg from, HanoiPeg to,
                  HanoiPeg aux)
{
    if (!task_enter(task, &usual_function, mark, by_role(n, from, to, aux)))
        return; /* recorded before: the recorder links to it */

    if (n == 1) {
        task_move(task, "base_move", 1, from, to);
        task_leave(task, "base_end");
        return;
    }

    hanoi(task, "park", n - 1, from, aux, to);
    task_move(task, "move", n, from, to);
    hanoi(task, "rejoin", n - 1, aux, to, from);
    task_leave(task, "end");
}

static void solve(const Task *task)
{
    hanoi(task, FROM_OUTSIDE, task->puzzle->disks, task->from, task->to, task->aux);
}

const Solver classic_solver = {
    .name = "classic",
    .summary = MSG_SOLVER_CLASSIC,
    .listing = "classic",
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
    .listing = "classic",
    .recurrence = MSG_RECURRENCE_CLASSIC,
    .solve = solve,
    .set_rules = colour_the_disks,
};
