/* The second recursive call is the last thing that a frame does, so a loop can stand in for it. */
#include "hanoi/solvers/solver.h"

static const char listing[] = /* 1 */ "void hanoi(int n, char from, char to, char aux)\n"
                                      /* 2 */ "{\n"
                                      /* 3 */ "    while (n > 0) {\n"
                                      /* 4 */ "        hanoi(n - 1, from, aux, to);\n"
                                      /* 5 */ "        move_disk(n, from, to);\n"
                                      /* 6 */ "        n--; swap(&from, &aux);\n"
                                      /* 7 */ "    }\n"
                                      /* 8 */ "}\n";

static void hanoi(HanoiRecorder *recorder, int line, int n, HanoiPeg from, HanoiPeg to,
                  HanoiPeg aux)
{
    if (!hanoi_enter(recorder, &usual_function, line, n, from, to, aux))
        return;

    while (n > 0) {
        hanoi(recorder, 4, n - 1, from, aux, to);
        hanoi_move(recorder, 5, n, from, to);

        HanoiPeg emptied = from;
        from = aux;
        aux = emptied;
        n--;
        hanoi_rebind(recorder, 6, n, from, to, aux);
    }
    hanoi_leave(recorder, 8);
}

static void solve(HanoiRecorder *recorder, const Task *task)
{
    hanoi(recorder, NO_LINE, task->puzzle->disks, task->from, task->to, task->aux);
}

const Solver tail_loop_solver = {
    .name = "tail-loop",
    .summary = MSG_SOLVER_TAIL_LOOP,
    .listing = listing,
    .recurrence = MSG_RECURRENCE_LOOP,
    .solve = solve,
};
