/* Tests a step against a breakpoint, for the search through a trace. */
#include "control/stepper/breakpoint.h"
#include "explain/values.h"

static bool accepts(int wanted, int value)
{
    return wanted == ANY || wanted == value;
}

static bool stops_on(const Breakpoint *breakpoint, StepKind kind)
{
    if (kind == STEP_MOVE)
        return breakpoint->disk != ANY || breakpoint->line != ANY;
    if (kind == STEP_PRINT)
        return breakpoint->line != ANY;
    return kind == STEP_CALL && breakpoint->disk == ANY;
}

static bool has_argument(const Frame *frame, const ArgumentCondition *condition)
{
    /* A trace holds each name once, so the pointers can be compared. */
    for (int i = 0; i < frame->function->parameter_count; i++)
        if (frame->function->parameters[i] == condition->name && frame->arguments[i] != NULL)
            return value_matches(condition->value, frame->arguments[i]);
    return false;
}

/* A call is judged by its own arguments; any other event by those of the call that does it. */
static const Frame *frame_to_judge(const Event *event)
{
    return event->kind == STEP_CALL ? event->callee->frame : event->frame;
}

static bool is_hit(const void *context, const Node *owner, const Event *event)
{
    const Breakpoint *breakpoint = context;
    if (!stops_on(breakpoint, event->kind) || !accepts(breakpoint->line, event->line))
        return false;

    for (int i = 0; i < breakpoint->argument_count; i++)
        if (!has_argument(frame_to_judge(event), &breakpoint->arguments[i]))
            return false;

    const Node *call = event->kind == STEP_CALL ? event->callee : owner;
    return !breakpoint->needs_base || (node_is_base(call) && !call->is_remembered);
}

static bool is_hit_with_pegs(const void *context, const Node *owner, const Event *event)
{
    const Breakpoint *breakpoint = context;
    if (!is_hit(breakpoint, owner, event))
        return false;

    /* For a move, from and to mean its own pegs. */
    Roles roles = *frame_roles(frame_to_judge(event));
    if (event->kind == STEP_MOVE) {
        roles.peg[HANOI_FROM] = event_move(event).from;
        roles.peg[HANOI_TO] = event_move(event).to;
    }

    for (HanoiRole role = HANOI_FROM; role <= HANOI_AUX; role++)
        if (!accepts(breakpoint->peg[role], roles.peg[role]))
            return false;
    return accepts(breakpoint->disk, event_move(event).disk) &&
           accepts(breakpoint->disks, roles.disks);
}

Count breakpoint_search(const Trace *trace, const Breakpoint *breakpoint, Count step,
                        Direction direction)
{
    Condition condition = {.test = is_hit, .context = breakpoint, .depth = AT_ANY_DEPTH};
    if (trace_has_pegs(trace))
        condition.test = is_hit_with_pegs;
    if (breakpoint->depth != ANY)
        condition.depth = breakpoint->depth;
    return trace_search(trace, condition, step, direction);
}
