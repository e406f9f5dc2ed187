/* Says in a few words what a step does. */
#include "front/slides/moment_title.h"

/* NULL unless just two roles have traded their pegs. */
static const char *swap_title(const Narrator *narrator, Step step, Message who)
{
    if (!trace_has_pegs(narrator->trace))
        return NULL;

    HanoiRole pair[2];
    if (!frame_is_swap(step_frame_before(step), step_frame_after(step), pair))
        return NULL;

    /* A title names them in the order start, goal, spare, whatever the order of the code. */
    return SAY(narrator->pool, MSG_SLIDE_TITLE_SWAPS, PHRASE("who", who),
               PHRASE("one", role_meaning(MIN(pair[0], pair[1]))),
               PHRASE("other", role_meaning(MAX(pair[0], pair[1]))));
}

static Message which_call(Step step)
{
    int earlier = 0;
    for (const Event *event = step.owner->events; event < step.event; event++)
        if (event->kind == STEP_CALL)
            earlier++;

    if (earlier == 0)
        return MSG_SLIDE_TITLE_FIRST_CALL;
    return earlier == 1 ? MSG_SLIDE_TITLE_SECOND_CALL : MSG_SLIDE_TITLE_LATER_CALL;
}

static Arg call_named(const char *name, const Narrator *narrator, const Frame *frame)
{
    return TEXT(name, phrase_call(narrator, frame, CALL_PLAIN));
}

static const char *call_title(const Narrator *narrator, Step step)
{
    Arg call = call_named("call", narrator, step.event->callee->frame);
    if (step.depth == 1 || trace_has_tasks(narrator->trace))
        return SAY(narrator->pool, MSG_SLIDE_TITLE_BEGINS, call);

    const char *swap = swap_title(narrator, step, which_call(step));
    if (swap != NULL)
        return swap;
    return SAY(narrator->pool, MSG_SLIDE_TITLE_CALLS, call,
               call_named("caller", narrator, step.event->frame));
}

static const char *round_title(const Narrator *narrator, Step step)
{
    const char *swap = swap_title(narrator, step, MSG_SLIDE_TITLE_NEXT_ROUND);
    if (swap != NULL)
        return swap;
    return SAY(narrator->pool, MSG_SLIDE_TITLE_ROUND,
               call_named("call", narrator, step.event->frame));
}

static const char *move_title(const Narrator *narrator, const Event *event)
{
    if (event_is_illegal(event))
        return SAY(narrator->pool, MSG_SLIDE_TITLE_ILLEGAL_MOVE);

    Move move = event_move(event);
    return SAY(narrator->pool, MSG_SLIDE_TITLE_MOVE, NUMBER("disk", move.disk),
               TEXT("from", phrase_peg_name(narrator, move.from)),
               TEXT("to", phrase_peg_name(narrator, move.to)));
}

static const char *return_title(const Narrator *narrator, const Node *callee)
{
    TextPool *pool = narrator->pool;
    Arg call = call_named("call", narrator, callee->frame);
    if (trace_has_tasks(narrator->trace))
        return SAY(pool, MSG_SLIDE_TITLE_TASK_DONE, call);
    return SAY(pool, MSG_SLIDE_TITLE_ENDS, call, TEXT("ending", ending_text(pool, callee)));
}

const char *moment_title(const Moment *moment)
{
    const Narrator *narrator = &moment->narrator;
    const Frame *first = moment_trace(moment)->root->frame;
    if (moment->blank_from > 0)
        return phrase_call(narrator, first, moment_is_blank(moment, 1) ? CALL_BLANK : CALL_PLAIN);

    Step step = cursor_step(moment->cursor);
    if (step.event == NULL)
        return SAY(narrator->pool, MSG_SLIDE_TITLE_START, call_named("call", narrator, first));

    switch (step.kind) {
    case STEP_CALL:
        return call_title(narrator, step);
    case STEP_REBIND:
        return round_title(narrator, step);
    case STEP_MOVE:
        return move_title(narrator, step.event);
    case STEP_RETURN:
        return return_title(narrator, step.event->callee);
    default:
        return SAY(narrator->pool, MSG_SLIDE_TITLE_PRINTS,
                   call_named("call", narrator, step.event->frame));
    }
}
