/* Builds blanks for arguments, results and printed text, with their likely mistakes. */
#include "course/questions/compose_values.h"

#include <string.h>

#include "course/questions/compose.h"
#include "course/questions/facts.h"
#include "course/questions/typed_values.h"
#include "explain/cited_lines.h"

enum { LONGEST_ASKED_VALUE = 32, MOST_CALLS_NAMED = 6 };

bool value_can_be_asked(const char *value)
{
    if (value == NULL || *value == '\0' || g_utf8_strlen(value, -1) > LONGEST_ASKED_VALUE)
        return false;
    return !g_regex_match_simple("…|\\.\\.\\.|^<|^\\?$|0x[0-9a-f]|@[0-9a-f]", value, 0, 0);
}

static Field value_field(const char *value)
{
    return (Field){.kind = FIELD_VALUE, .accepted = {value}, .accepted_count = 1};
}

/* Copying out the list of a binary search on each line teaches nothing. A sample of the calls will
 * do, since an argument that is taken for unchanging is still printed as it truly is. */
static bool argument_changes(const Trace *trace, const Frame *frame, int index)
{
    enum { SAMPLE = 200 };
    int count = trace_node_count(trace);
    for (int id = MAX(0, count - SAMPLE); id < count; id++) {
        const Frame *other = trace_node(trace, id)->frame;
        if (other->function != frame->function)
            continue;
        if (g_strcmp0(other->arguments[index], frame->arguments[index]) != 0)
            return true;
    }
    return false;
}

void line_add_wrong_call(Line *line, const Frame *other, const char *remark)
{
    if (other->function != line->frame->function)
        return;

    for (int i = 0; i < line->field_count; i++) {
        Field *field = &line->fields[i];
        if (value_can_be_asked(other->arguments[field->parameter]))
            field_add_wrong(field, other->arguments[field->parameter], remark);
    }
}

static void add_likely_mistakes(TextPool *pool, Line *line, const Node *owner, const Event *call)
{
    Arg caller = TYPED("caller", call_text(pool, call->frame));
    line_add_wrong_call(line, call->frame, SAY(pool, MSG_REMARK_CALLERS_ARGUMENT, caller));

    const char *remark = SAY(pool, MSG_REMARK_OTHER_CALLS_ARGUMENT, caller);
    for (int i = 0; i < MIN(owner->event_count, MOST_CALLS_NAMED); i++)
        if (owner->events[i].kind == STEP_CALL)
            line_add_wrong_call(line, owner->events[i].callee->frame, remark);
}

Line *add_arguments_line(Question *question, const char *before, const Node *owner,
                         const Event *call)
{
    const Narrator *narrator = &question->narrator;
    TextPool *pool = narrator->pool;
    const Frame *frame = call->callee->frame;
    const Function *function = frame->function;

    Line *line = add_line(question, "", NULL);
    line->frame = frame;
    line->fact = fact_of_call(narrator, call);

    const char *text = CONCAT(pool, before, function->name, "(");
    for (int i = 0; i < function->parameter_count; i++) {
        if (i > 0)
            text = CONCAT(pool, text, ", ");
        if (function->parameter_count > 1)
            text = CONCAT(pool, text, function->parameters[i], "=");

        bool is_asked = line->field_count < MAX_LINE_FIELDS &&
                        value_can_be_asked(frame->arguments[i]) &&
                        argument_changes(narrator->trace, frame, i);
        if (!is_asked) {
            text = CONCAT(pool, text, argument_text(pool, frame, i));
            continue;
        }

        line->texts[line->field_count] = text;
        line->fields[line->field_count] = value_field(frame->arguments[i]);
        line->fields[line->field_count].name = function->parameters[i];
        line->fields[line->field_count].parameter = i;
        line->field_count++;
        text = "";
    }
    line->texts[line->field_count] = CONCAT(pool, text, ")");

    if (call->frame != NULL)
        add_likely_mistakes(pool, line, owner, call);
    return line;
}

Line *add_result_line(Question *question, const char *before, const Node *node)
{
    TextPool *pool = question->narrator.pool;
    if (node->throws || !value_can_be_asked(node->result))
        return add_line(question, CONCAT(pool, before, ending_text(pool, node)), NULL);

    Field field = value_field(node->result);
    for (int i = 0; i < MIN(node->event_count, MOST_CALLS_NAMED); i++) {
        const Node *callee = node->events[i].callee;
        if (callee == NULL || callee->throws || !value_can_be_asked(callee->result))
            continue;

        field_add_wrong(&field, callee->result,
                        SAY(pool, MSG_REMARK_CALLEES_RESULT,
                            TYPED("callee", call_text(pool, callee->frame)),
                            TYPED("call", call_text(pool, node->frame))));
    }
    const Frame *frame = node->frame;
    if (frame->function->parameter_count == 1 && value_can_be_asked(frame->arguments[0]))
        field_add_wrong(&field, frame->arguments[0], SAY(pool, MSG_REMARK_ARGUMENT_NOT_RESULT));

    Line *line = add_line(question, SAY(pool, MSG_LINE_RETURNS, TEXT("value", FIELD_1)), &field);
    line->texts[0] = CONCAT(pool, before, line->texts[0]);
    line->fact = fact_of_result(pool, node);
    return line;
}

void add_result_to_line(Question *question, const Node *node)
{
    TextPool *pool = question->narrator.pool;
    Line result = *add_result_line(question, " ", node);
    g_array_set_size(question->lines, question->lines->len - 1);

    Line *line = question_line(question, question_line_count(question) - 1);
    if (line->is_given) {
        result.texts[0] = CONCAT(pool, line_text(pool, line, true), result.texts[0]);
        result.indent = line->indent;
        *line = result;
        return;
    }

    const char **ending = &line->texts[line->field_count];
    if (result.field_count == 0 || line->field_count == MAX_LINE_FIELDS) {
        *ending = CONCAT(pool, *ending, line_text(pool, &result, true));
        return;
    }

    *ending = CONCAT(pool, *ending, result.texts[0]);
    line->fields[line->field_count] = result.fields[0];
    line->fields[line->field_count].parameter = RESULT_OF_CALL;
    line->field_count++;
    line->texts[line->field_count] = result.texts[1];
}

Line *add_print_line(Question *question, const Event *print)
{
    TextPool *pool = question->narrator.pool;
    const char *text = pool_keep(pool, g_strstrip(g_strdup(print->text)));
    if (!value_can_be_asked(text))
        return add_line(question, SAY(pool, MSG_TRACE_PRINT, TYPED("text", print->text)), NULL);

    Field field = value_field(text);
    return add_line(question, SAY(pool, MSG_LINE_PRINTS, TEXT("text", FIELD_1)), &field);
}

static const char *say_arguments(TextPool *pool, const Frame *frame)
{
    g_autoptr(GPtrArray) values = g_ptr_array_new();
    for (int i = 0; i < frame->function->parameter_count; i++)
        strings_add(values, CONCAT(pool, frame->function->parameters[i], " = ",
                                   argument_text(pool, frame, i)));
    if (values->len == 0)
        return "";
    return SAY(pool, MSG_REASON_ARGUMENTS, TEXT("values", pool_list_strings(pool, values)));
}

static const char *say_calls_of_line(TextPool *pool, int line, const GPtrArray *calls)
{
    if (calls->len == 0)
        return "";

    Message message = line > 0 ? MSG_REASON_LINE_CALLS : MSG_REASON_IT_CALLS;
    return SAY(pool, message, cite_line(pool, "line", line),
               TEXT("calls", pool_list_strings(pool, calls)));
}

const char *reason_for_arguments(const Question *question, const Node *node)
{
    TextPool *pool = question->narrator.pool;
    const char *reason = say_arguments(pool, node->frame);

    /* Calls that follow one another on a line share a sentence. */
    g_autoptr(GPtrArray) calls = g_ptr_array_new();
    int line = 0;
    for (int i = 0; i < node->event_count; i++) {
        const Event *event = &node->events[i];
        if (event->kind != STEP_CALL)
            continue;

        if (event->line != line) {
            reason = pool_then(pool, reason, say_calls_of_line(pool, line, calls));
            g_ptr_array_set_size(calls, 0);
            line = event->line;
        }
        strings_add(calls, call_text(pool, event->callee->frame));
    }
    return pool_then(pool, reason, say_calls_of_line(pool, line, calls));
}

static const char *say_ending(TextPool *pool, Message message, const Node *node)
{
    return SAY(pool, message, TEXT("call", call_text(pool, node->frame)),
               TEXT("ending", ending_text(pool, node)), cite_line(pool, "line", node->return_line));
}

const char *reason_for_result(const Question *question, const Node *node)
{
    TextPool *pool = question->narrator.pool;
    Arg call = TEXT("call", call_text(pool, node->frame));
    const char *reason = "";
    if (node->is_remembered)
        reason = SAY(pool, MSG_ANY_LOOKS_UP, call);
    else if (node_is_base(node))
        reason = SAY(pool, MSG_ANY_BASE_CASE, call);

    for (int i = 0; i < node->event_count && node->event_count <= MOST_CALLS_NAMED; i++)
        if (node->events[i].kind == STEP_CALL)
            reason = pool_then(pool, reason,
                               say_ending(pool, MSG_REASON_CALLEE_ENDS, node->events[i].callee));

    bool has_line = node->return_line > 0 && !node->is_remembered;
    Message message = has_line ? MSG_REASON_ENDS_AT_LINE : MSG_REASON_CALLEE_ENDS;
    return pool_then(pool, reason, say_ending(pool, message, node));
}
