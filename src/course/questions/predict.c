/* Asks for the values of one step, and compares what is typed with them. */
#include "course/questions/predict.h"

#include <string.h>

#include "explain/calls.h"
#include "explain/cited_lines.h"
#include "explain/values.h"

/* A value that is cut short, or not known, cannot be typed. */
static bool is_whole(const char *value)
{
    return value != NULL && strstr(value, "…") == NULL && strstr(value, "...") == NULL;
}

bool step_can_be_predicted(Step step)
{
    if (step.kind == STEP_RETURN)
        return !step.event->callee->throws && is_whole(step.event->callee->result);

    /* Nothing in the run tells what its first call will be. */
    if (step.kind != STEP_CALL || step.event->frame == NULL)
        return false;

    const Frame *frame = step.event->callee->frame;
    for (int i = 0; i < frame->function->parameter_count; i++)
        if (!is_whole(frame->arguments[i]))
            return false;
    return frame->function->parameter_count > 0;
}

const char *ask_to_predict(TextPool *pool, Step step)
{
    const Frame *frame = step.event->callee->frame;
    if (step.kind == STEP_RETURN)
        return SAY(pool, MSG_PREDICT_RESULT, TEXT("call", call_text(pool, frame)));

    const Function *function = frame->function;
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (int i = 0; i < function->parameter_count; i++)
        strings_add(names, function->parameters[i]);

    int line = step.event->line;
    Message message = line > 0 ? MSG_PREDICT_ARGUMENTS_AT_LINE : MSG_PREDICT_ARGUMENTS;
    return SAY(pool, message, TEXT("caller", call_text(pool, step.event->frame)),
               TEXT("function", function->name), TEXT("names", pool_join(pool, ", ", names)),
               cite_line(pool, "line", line));
}

/* ---- A result ---- */

/* A likely mistake is to stop at what a smaller call has returned. Empty for any other answer. */
static const char *say_whose_result(TextPool *pool, const Node *node, const char *typed)
{
    for (int i = node->event_count - 1; i >= 0; i--) {
        const Node *callee = node->events[i].callee;
        if (callee == NULL || callee->throws || callee->result == NULL)
            continue;
        if (value_matches(typed, callee->result))
            return SAY(pool, MSG_PREDICT_CALLEES_RESULT,
                       TEXT("callee", call_text(pool, callee->frame)));
    }
    return "";
}

static const char *reason_for_result(TextPool *pool, const Node *node, const char *typed)
{
    if (node->is_remembered)
        return SAY(pool, MSG_ANY_LOOKS_UP, TEXT("call", call_text(pool, node->frame)));

    const char *reason = say_whose_result(pool, node, typed);
    if (node->return_line <= 0)
        return reason;
    return pool_then(pool, reason,
                     SAY(pool, MSG_PREDICT_SEE_LINE, cite_line(pool, "line", node->return_line)));
}

static Marking mark_result(TextPool *pool, const Node *node, const char *typed)
{
    const char *fact = CONCAT(pool, call_text(pool, node->frame), " ", ending_text(pool, node));
    if (value_matches(typed, node->result))
        return (Marking){MARK_RIGHT, SAY(pool, MSG_PREDICT_RIGHT, TEXT("call", fact))};

    const char *verdict = SAY(pool, MSG_PREDICT_WRONG_RESULT, TEXT("fact", fact));
    return (Marking){MARK_WRONG, pool_then(pool, verdict, reason_for_result(pool, node, typed))};
}

/* ---- A call ---- */

/* What stands inside the brackets if the call is written out, and otherwise all of it. */
static const char *without_function(TextPool *pool, const Function *function, const char *typed)
{
    if (!g_str_has_prefix(typed, function->name) || !g_str_has_suffix(typed, ")"))
        return typed;

    const char *rest = typed + strlen(function->name);
    rest += strspn(rest, " ");
    if (*rest != '(')
        return typed;
    return pool_keep(pool, g_strndup(rest + 1, strlen(rest) - strlen("()")));
}

/* Passes over spaces, commas, and "name =" if it comes next. */
static const char *start_of_value(const char *at, const char *name)
{
    at += strspn(at, " ,");
    if (!g_str_has_prefix(at, name))
        return at;

    const char *rest = at + strlen(name);
    rest += strspn(rest, " ");
    if (*rest != '=')
        return at;
    return rest + 1 + strspn(rest + 1, " ");
}

/* False unless there is one value for each parameter. */
static bool read_arguments(TextPool *pool, const Function *function, const char *typed,
                           const char *values[MAX_PARAMETERS])
{
    const char *at = without_function(pool, function, typed);
    for (int i = 0; i < function->parameter_count; i++) {
        at = start_of_value(at, function->parameters[i]);

        /* An only argument may be a list without its brackets. */
        size_t length = function->parameter_count == 1 ? strlen(at) : value_length(at);
        if (length == 0)
            return false;
        values[i] = pool_keep(pool, g_strndup(at, length));
        at += length;
    }
    return at[strspn(at, " ,")] == '\0';
}

/* The first argument that the values get wrong, or -1. */
static int first_wrong(const Frame *frame, const char *const *values)
{
    for (int i = 0; i < frame->function->parameter_count; i++)
        if (frame->arguments[i] == NULL || !value_matches(values[i], frame->arguments[i]))
            return i;
    return -1;
}

static Marking mark_arguments(TextPool *pool, const Event *call, const char *typed)
{
    const Frame *frame = call->callee->frame;
    const char *values[MAX_PARAMETERS] = {0};
    if (!read_arguments(pool, frame->function, typed, values))
        return (Marking){MARK_UNREAD, ""};

    Arg made = TEXT("call", call_text(pool, frame));
    int wrong = first_wrong(frame, values);
    if (wrong < 0)
        return (Marking){MARK_RIGHT, SAY(pool, MSG_PREDICT_RIGHT, made)};

    const char *reason =
        SAY(pool, MSG_PREDICT_WRONG_ARGUMENT, TEXT("name", frame->function->parameters[wrong]),
            TEXT("right", frame->arguments[wrong]), TYPED("given", values[wrong]));
    if (call->frame->function == frame->function && first_wrong(call->frame, values) < 0)
        reason = SAY(pool, MSG_PREDICT_CALLERS_ARGUMENTS);
    return (Marking){MARK_WRONG, pool_then(pool, SAY(pool, MSG_PREDICT_WRONG, made), reason)};
}

Marking mark_predicted_step(TextPool *pool, Step step, const char *typed)
{
    if (step.kind == STEP_RETURN)
        return mark_result(pool, step.event->callee, typed);
    return mark_arguments(pool, step.event, typed);
}
