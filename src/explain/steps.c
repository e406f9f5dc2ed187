/* Each sentence says only what the trace shows, so it is true of whichever program was recorded. */
#include "explain/steps.h"

#include "explain/calls.h"
#include "explain/cited_lines.h"
#include "explain/runaway.h"

/* NULL after its last. */
static const Event *event_after(const Node *node, const Event *event)
{
    const Event *next = event + 1;
    return next < node->events + node->event_count ? next : NULL;
}

static const char *explain_start(TextPool *pool, const Trace *trace)
{
    const char *text = SAY(pool, MSG_ANY_START);
    if (trace->calls_unless_kept > 0)
        text = pool_then(pool, text, SAY(pool, MSG_ANY_START_KEPT));
    return text;
}

/* A call that calls nothing is a base case only if the function does call itself at other times. */
static const char *what_call_will_do(TextPool *pool, const Node *callee)
{
    Arg call = TEXT("call", call_text(pool, callee->frame));
    if (callee->is_remembered)
        return SAY(pool, MSG_ANY_LOOKS_UP, call);
    if (node_is_base(callee) && !callee->throws)
        return SAY(pool, MSG_ANY_BASE_CASE, call);
    return "";
}

static const char *explain_call(TextPool *pool, Step step)
{
    const Node *callee = step.event->callee;
    Arg call = TEXT("call", call_text(pool, callee->frame));

    const char *text = NULL;
    if (step.event->frame == NULL) {
        text = SAY(pool, MSG_ANY_FIRST_CALL, call);
    } else {
        Message message = step.event->line > 0 ? MSG_ANY_CALL_AT_LINE : MSG_ANY_CALL;
        text = SAY(pool, message, call, TEXT("caller", call_text(pool, step.event->frame)),
                   cite_line(pool, "line", step.event->line));
    }
    return pool_then(pool, text, what_call_will_do(pool, callee));
}

static const char *explain_print(TextPool *pool, Step step)
{
    Message message = *step.event->text != '\0' ? MSG_ANY_PRINT : MSG_ANY_PRINT_EMPTY;
    return SAY(pool, message, TEXT("call", call_text(pool, step.event->frame)),
               TYPED("text", step.event->text));
}

/* What the caller does with the result: it needs another on the same line, goes on, or is done. */
static const char *what_caller_does(TextPool *pool, Step step)
{
    const Node *caller = step.owner;
    const Event *next = event_after(caller, step.event);
    Arg name = TEXT("caller", call_text(pool, step.event->frame));
    int line = step.event->line;

    if (next != NULL && next->kind == STEP_CALL) {
        bool needs_result = next->line == line && next->callee->result != NULL;
        return SAY(pool, needs_result ? MSG_ANY_NOW_NEEDS : MSG_ANY_NEXT_CALLS, name,
                   TEXT("next", call_text(pool, next->callee->frame)));
    }
    if (next != NULL || caller->is_cut || caller->throws)
        return SAY(pool, MSG_ANY_GOES_ON, name);
    return SAY(pool, caller->result != NULL ? MSG_ANY_CAN_FINISH : MSG_ANY_NO_MORE_CALLS, name);
}

static const char *explain_exception(TextPool *pool, Step step)
{
    const Node *callee = step.event->callee;
    const char *text = SAY(pool, MSG_ANY_THROWS, TEXT("call", call_text(pool, callee->frame)),
                           TEXT("exception", callee->result));
    if (step.event->frame == NULL)
        return text;

    /* If the caller ends in the same way at once, the exception only passes through it. */
    const Node *caller = step.owner;
    bool passes_on =
        caller->throws && caller->result == callee->result && !event_after(caller, step.event);
    Arg name = TEXT("caller", call_text(pool, step.event->frame));
    return pool_then(pool, text, SAY(pool, passes_on ? MSG_ANY_PASSES_ON : MSG_ANY_GOES_ON, name));
}

static const char *explain_return(TextPool *pool, const Trace *trace, Step step)
{
    const Node *callee = step.event->callee;
    if (callee->throws)
        return explain_exception(pool, step);
    if (step.event->frame == NULL)
        return explain_any_outcome(pool, trace);

    Message message = callee->result != NULL ? MSG_ANY_RETURNS_VALUE : MSG_ANY_RETURNS;
    const char *place = call_text(pool, step.event->frame);
    if (step.event->line > 0)
        place = SAY(pool, MSG_ANY_LINE_OF, cite_line(pool, "line", step.event->line),
                    TEXT("call", place));

    const char *value = callee->result != NULL ? callee->result : "";
    const char *text =
        SAY(pool, message, TEXT("call", call_text(pool, callee->frame)), TEXT("place", place),
            TEXT("value", pool_in_style(pool, value, (Style){.meaning = MEANS_RESULT})));
    return pool_then(pool, text, what_caller_does(pool, step));
}

const char *explain_any_step(TextPool *pool, const Trace *trace, Step step)
{
    if (step.kind == STEP_START)
        return explain_start(pool, trace);
    if (step.kind == STEP_CALL)
        return explain_call(pool, step);
    if (step.kind == STEP_RETURN)
        return explain_return(pool, trace, step);
    return explain_print(pool, step);
}

const char *explain_any_waiting(TextPool *pool, const Level *level)
{
    const Event *event = level_event(level);
    Message message = event->line > 0 ? MSG_ANY_WAITS_AT_LINE : MSG_ANY_WAITS;
    return SAY(pool, message, TEXT("call", call_text(pool, level_frame(level))),
               cite_line(pool, "line", event->line),
               TEXT("callee", call_text(pool, event->callee->frame)));
}

const char *explain_any_outcome(TextPool *pool, const Trace *trace)
{
    const Node *root = trace->root;
    if (root->is_cut)
        return explain_runaway(pool, trace);

    return SAY(pool, MSG_ANY_OUTCOME, TEXT("call", call_text(pool, root->frame)),
               TEXT("ending", ending_text(pool, root)), COUNT("calls", root->total[UNIT_CALLS]));
}
