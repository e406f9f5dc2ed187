/* One recursion serves every set of forbidden moves that leaves all three pegs in reach. */
#include "hanoi/solvers/solver.h"

static void hanoi(const Task *task, const char *mark, int n, HanoiPeg from, HanoiPeg to,
                  HanoiPeg aux)
{
    if (!task_enter(task, &usual_function, mark, by_role(n, from, to, aux)))
        return;

    if (n == 0) {
        task_leave(task, "base_end");
        return;
    }

    if (!task->puzzle->forbids[from][to]) {
        hanoi(task, "park", n - 1, from, aux, to);
        task_move(task, "move", n, from, to);
        hanoi(task, "rejoin", n - 1, aux, to, from);
        task_leave(task, "end");
    } else {
        hanoi(task, "clear", n - 1, from, to, aux);
        task_move(task, "move_half", n, from, aux);
        hanoi(task, "back", n - 1, to, from, aux);
        task_move(task, "move_on", n, aux, to);
        hanoi(task, "follow", n - 1, from, to, aux);
        task_leave(task, "detour_end");
    }
}

static void solve(const Task *task)
{
    hanoi(task, FROM_OUTSIDE, task->puzzle->disks, task->from, task->to, task->aux);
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
    .listing = "restricted",
    .recurrence = MSG_RECURRENCE_RESTRICTED,
    .solve = solve,
};

const Solver adjacent_solver = {
    .name = "adjacent",
    .summary = MSG_SOLVER_ADJACENT,
    .listing = "restricted",
    .recurrence = MSG_RECURRENCE_ADJACENT,
    .solve = solve,
    .set_rules = forbid_outer_moves,
};

const Solver cyclic_solver = {
    .name = "cyclic",
    .summary = MSG_SOLVER_CYCLIC,
    .listing = "restricted",
    .recurrence = MSG_RECURRENCE_RESTRICTED,
    .solve = solve,
    .set_rules = forbid_backward_moves,
};
