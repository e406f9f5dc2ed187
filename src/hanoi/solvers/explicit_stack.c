/* No recursion: the work that is still to do waits on a stack of our own. */
#include "hanoi/solvers/solver.h"

static const char listing[] = /*  1 */ "void hanoi(int n, char from, char to, char aux)\n"
                                       /*  2 */ "{\n"
                                       /*  3 */ "    push(n, from, to, aux);\n"
                                       /*  4 */ "    while (!stack_is_empty()) {\n"
                                       /*  5 */ "        pop(&n, &from, &to, &aux);\n"
                                       /*  6 */ "        if (n == 1) {\n"
                                       /*  7 */ "            move_top_disk(from, to);\n"
                                       /*  8 */ "        } else { /* last in, first out */\n"
                                       /*  9 */ "            push(n - 1, aux, to, from);\n"
                                       /* 10 */ "            push(1, from, to, aux);\n"
                                       /* 11 */ "            push(n - 1, from, aux, to);\n"
                                       /* 12 */ "        }\n"
                                       /* 13 */ "    }\n"
                                       /* 14 */ "}\n";

static const HanoiFunction function = {
    .name = "task",
    .parameters = {{"n", HANOI_DISKS}, {"from", HANOI_FROM}, {"to", HANOI_TO}, {"aux", HANOI_AUX}},
    .line = 5,
    .is_task = true,
};

/* The listing has no need to know when a task's subtasks are done, but the trace has. So under
 * them we push a job with no disks, which closes the task's frame. */
typedef struct {
    int line, n;
    HanoiPeg from, to, aux;
} Job;

/* Each level of tasks leaves two subtasks waiting, and the job that closes their frame. */
typedef struct {
    Job jobs[3 * HANOI_MAX_DISKS + 1];
    int height;
} JobStack;

static void push(JobStack *stack, Job job)
{
    stack->jobs[stack->height] = job;
    stack->height++;
}

static Job pop(JobStack *stack)
{
    stack->height--;
    return stack->jobs[stack->height];
}

static void solve(HanoiRecorder *recorder, const Task *task)
{
    JobStack stack = {0};
    push(&stack, (Job){3, task->puzzle->disks, task->from, task->to, task->aux});

    while (stack.height > 0) {
        Job job = pop(&stack);
        if (job.n == 0) {
            hanoi_leave(recorder, 4);
            continue;
        }
        if (!hanoi_enter(recorder, &function, job.line, job.n, job.from, job.to, job.aux))
            continue;

        push(&stack, (Job){.n = 0});
        if (job.n == 1) {
            hanoi_move(recorder, 7, HANOI_TOP_DISK, job.from, job.to);
        } else {
            push(&stack, (Job){9, job.n - 1, job.aux, job.to, job.from});
            push(&stack, (Job){10, 1, job.from, job.to, job.aux});
            push(&stack, (Job){11, job.n - 1, job.from, job.aux, job.to});
        }
    }
}

const Solver explicit_stack_solver = {
    .name = "explicit-stack",
    .summary = MSG_SOLVER_EXPLICIT_STACK,
    .listing = listing,
    .recurrence = MSG_RECURRENCE_THREE_CALLS,
    .solve = solve,
    .code_note = MSG_CODE_NOTE_TASKS,
};
