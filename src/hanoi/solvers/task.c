/* Turns a solver's marks into the lines and names of its listing, for the recorder. */
#include "hanoi/solvers/task.h"

const SolverFunction usual_function = {
    .header = "hanoi",
    .roles = {HANOI_DISKS, HANOI_FROM, HANOI_TO, HANOI_AUX},
};

static HanoiFunction describe(const Task *task, const SolverFunction *function)
{
    const Function *listed = listing_function(task->listing, function->header);
    HanoiFunction described = {.name = listed->name, .line = listed->line};
    for (int i = 0; i < listed->parameter_count; i++)
        described.parameters[i] = (HanoiParameter){listed->parameters[i], function->roles[i]};

    if (function->popped_at != NULL) {
        described.name = "task";
        described.line = listing_line(task->listing, function->popped_at);
        described.is_task = true;
    }
    return described;
}

bool task_enter(const Task *task, const SolverFunction *function, const char *mark, Roles roles)
{
    HanoiFunction described = describe(task, function);
    SolverCall call = {.function = &described, .roles = roles};
    if (function->has_local_pegs) {
        const Function *usual = listing_function(task->listing, usual_function.header);
        for (int i = 1; i < usual->parameter_count; i++) /* all but n */
            call.locals[usual_function.roles[i]] = usual->parameters[i];
    }
    return recording_enter(task->recorder, listing_line(task->listing, mark), &call);
}

void task_move(const Task *task, const char *mark, int disk, HanoiPeg from, HanoiPeg to)
{
    hanoi_move(task->recorder, listing_line(task->listing, mark), disk, from, to);
}

void task_rebind(const Task *task, const char *mark, Roles roles)
{
    SolverCall call = {.roles = roles};
    recording_rebind(task->recorder, listing_line(task->listing, mark), &call);
}

void task_leave(const Task *task, const char *mark)
{
    hanoi_leave(task->recorder, listing_line(task->listing, mark));
}
