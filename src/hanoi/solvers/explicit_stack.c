/* No recursion: the work that is still to do waits on a stack of our own. */
#include "hanoi/solvers/solver.h"

static const SolverFunction function = {
    .header = "hanoi",
    .roles = {HANOI_DISKS, HANOI_FROM, HANOI_TO, HANOI_AUX},
    .popped_at = "pop",
};

/* The listing has no need to know when a task's subtasks are done, but the trace has. So under
 * them we push a job with no disks, which closes the task's frame. */
typedef struct {
    const char *mark; /* at which it is pushed */
    int n;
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

static void solve(const Task *task)
{
    JobStack stack = {0};
    push(&stack, (Job){"start", task->puzzle->disks, task->from, task->to, task->aux});

    while (stack.height > 0) {
        Job job = pop(&stack);
        if (job.n == 0) {
            task_leave(task, "end");
            continue;
        }
        if (!task_enter(task, &function, job.mark, by_role(job.n, job.from, job.to, job.aux)))
            continue;

        push(&stack, (Job){.n = 0});
        if (job.n == 1) {
            task_move(task, "base_move", HANOI_TOP_DISK, job.from, job.to);
        } else {
            push(&stack, (Job){"rejoin", job.n - 1, job.aux, job.to, job.from});
            push(&stack, (Job){"move", 1, job.from, job.to, job.aux});
            push(&stack, (Job){"park", job.n - 1, job.from, job.aux, job.to});
        }
    }
}

const Solver explicit_stack_solver = {
    .name = "explicit-stack",
    .summary = MSG_SOLVER_EXPLICIT_STACK,
    .listing = "explicit_stack",
    .recurrence = MSG_RECURRENCE_THREE_CALLS,
    .solve = solve,
    .code_note = MSG_CODE_NOTE_TASKS,
};
