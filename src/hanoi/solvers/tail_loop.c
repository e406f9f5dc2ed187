/* The second recursive call is the last thing that a frame does, so a loop can stand in for it. */
#include "hanoi/solvers/solver.h"

static void hanoi(const Task *task, const char *mark, int n, HanoiPeg from, HanoiPeg to,
                  HanoiPeg aux)
{
    if (!task_enter(task, &usual_function, mark, by_role(n, from, to, aux)))
        return;

    while (n > 0) {
        hanoi(task, "park", n - 1, from, aux, to);
        task_move(task, "move", n, from, to);

        HanoiPeg emptied = from;
        from = aux;
        aux = emptied;
        n--;
        task_rebind(task, "rebind", by_role(n, from, to, aux));
    }
    task_leave(task, "end");
}

static void solve(const Task *task)
{
    hanoi(task, FROM_OUTSIDE, task->puzzle->disks, task->from, task->to, task->aux);
}

const Solver tail_loop_solver = {
    .name = "tail-loop",
    .summary = MSG_SOLVER_TAIL_LOOP,
    .listing = "tail_loop",
    .recurrence = MSG_RECURRENCE_LOOP,
    .solve = solve,
};
