/* Questions on frames and returns: stack-at and after-return. */
#include <string.h>

#include "course/questions/compose.h"
#include "course/questions/compose_values.h"
#include "course/questions/facts.h"
#include "explain/cited_lines.h"
#include "hanoi/explain/resume.h"

enum { MOST_FRAMES = 6 };

/* False if the run stops before this call does anything more. */
static bool goes_on(const Level *level)
{
    const Node *node = level->node;
    if (!node->is_cut)
        return true;
    return level->begun < node->event_count && !event_is_illegal(&node->events[level->begun]);
}

static bool is_closing_brace(const char *text)
{
    return text[strspn(text, " \t")] == '}';
}

/* Whether a call with nothing left to do is answered with RETURN_WORD, and not with a line. This
 * goes for the whole run, since a blank of another kind would give its answer away. */
static bool answers_with_word(const Trace *trace)
{
    for (char **line = trace->listing; *line != NULL; line++)
        if (is_closing_brace(*line))
            return !always_resumes_at_a_line(trace);
    return true;
}

/* Asks where a call goes on after one of its events. */
static Field resume_field(const Question *question, const Node *node, const Event *event)
{
    TextPool *pool = question->narrator.pool;
    const Trace *trace = question->narrator.trace;
    Field field = {.kind = answers_with_word(trace) ? FIELD_NEXT : FIELD_NUMBER};

    if (field.kind == FIELD_NEXT && event_is_last(node, event))
        field_accept(&field, RETURN_WORD);
    int next = resume_line(trace, node, event);
    if (next != NO_NEXT_LINE)
        field_accept(&field, pool_printf(pool, "%d", next));

    /* Some students count a closing brace on the way there as the next line. */
    for (int line = event->line + 1; line < MIN(next, trace->listing_lines); line++)
        if (is_closing_brace(trace->listing[line - 1]))
            field_accept(&field, pool_printf(pool, "%d", line));

    field_add_wrong(&field, pool_printf(pool, "%d", event->line),
                    SAY(pool, MSG_REMARK_SAME_LINE, cite_line(pool, "line", event->line)));
    field_add_wrong(&field, pool_printf(pool, "%d", node->frame->function->line),
                    SAY(pool, MSG_REMARK_STARTS_AGAIN));
    if (field.kind == FIELD_NEXT)
        field_add_wrong(&field, RETURN_WORD, SAY(pool, MSG_REMARK_RETURNS_EARLY));
    return field;
}

/* A call on the stack, and where it goes on. A task has no such place. */
static void add_resuming_frame(Question *question, const Level *level)
{
    const Event *event = level_event(level);
    Field next = resume_field(question, level->node, event);

    const char *resumes = "";
    if (!event->frame->function->is_task) {
        Message message = next.kind == FIELD_NEXT ? MSG_LINE_DOES_NEXT : MSG_LINE_RESUMES;
        resumes = SAY(question->narrator.pool, message, TEXT("line", FIELD_5));
    }

    Line *line = add_frame_line(question, "", event->frame, resumes, &next);
    line->fact = fact_of_call(&question->narrator, level_event(level - 1));
}

static bool has_rebinds(const Trace *trace)
{
    for (int id = 0; id < trace_node_count(trace); id++) {
        const Node *node = trace_node(trace, id);
        for (int i = 0; i < node->event_count; i++)
            if (node->events[i].kind == STEP_REBIND)
                return true;
    }
    return false;
}

/* The request, and then one for the next line, unless the run has tasks, which have none. */
static const char *stack_prompt(const Question *question, const char *request, Message next_line)
{
    TextPool *pool = question->narrator.pool;
    const Trace *trace = question->narrator.trace;
    if (trace_has_tasks(trace))
        return prompt_about_run(question, request);

    Message event = has_rebinds(trace) ? MSG_EVENT_WITH_REBIND : MSG_EVENT_CALL_OR_MOVE;
    Message end = answers_with_word(trace) ? MSG_END_WORD : MSG_END_BRACE;
    const char *second_request = SAY(pool, next_line, PHRASE("event", event), PHRASE("end", end));
    return prompt_about_run(question, pool_then(pool, request, second_request));
}

static bool pose_stack_at(Question *question, Cursor *cursor)
{
    TextPool *pool = question->narrator.pool;
    Count move = question->position;

    int shown = MIN(cursor->depth, MOST_FRAMES);
    for (int depth = cursor->depth - shown + 1; depth <= cursor->depth; depth++) {
        if (!goes_on(&cursor->levels[depth]))
            return false;
        add_resuming_frame(question, &cursor->levels[depth]);
    }
    give_lines(question);

    Message message = shown < cursor->depth ? MSG_ASK_STACK_TOP : MSG_ASK_STACK_AT;
    const char *request = SAY(pool, message, COUNT("move", move), NUMBER("count", shown));
    question->prompt = stack_prompt(question, request, MSG_ASK_NEXT_LINES);

    const char *call = phrase_call(&question->narrator, cursor_frame(cursor), CALL_PLAIN);
    question->reason = SAY(pool, MSG_REASON_STACK, COUNT("move", move), TEXT("call", call));

    /* At the first move nothing has returned yet, which is easier than any other stack. */
    question->difficulty = shown;
    if (move > 1)
        question->difficulty += MOST_FRAMES;
    return true;
}

static bool pose_after_return(Question *question, Cursor *cursor)
{
    const Narrator *narrator = &question->narrator;
    const Level *level = cursor_level(cursor);
    const Level *caller = level - 1;
    if (cursor->depth == 1 || !goes_on(caller))
        return false;

    add_resuming_frame(question, caller);

    bool is_task = trace_has_tasks(cursor->trace);
    Message message = is_task ? MSG_ASK_AFTER_TASK : MSG_ASK_AFTER_RETURN;
    const char *call = phrase_call(narrator, level->node->frame, CALL_PLAIN);
    const char *request =
        SAY(narrator->pool, message, COUNT("number", question->position), TEXT("call", call));
    question->prompt = stack_prompt(question, request, MSG_ASK_NEXT_LINE);
    question->fact = fact_of_call(narrator, level_event(caller));

    bool caller_is_in_prompt = cursor->depth == 2;
    question->difficulty = caller_is_in_prompt ? 0 : 1;

    cursor_finish_call(cursor);
    if (is_task)
        question->reason = explain_waiting(narrator, cursor_level(cursor));
    else
        question->reason = explain_step(narrator, cursor_step(cursor));
    return true;
}

/* ---- Without pegs. A call is known only by its number, so that no prompt tells an answer. ---- */

static const char *prompt_by_call_number(const Question *question, const char *request)
{
    TextPool *pool = question->narrator.pool;
    return prompt_about_run(question, pool_then(pool, SAY(pool, MSG_ASK_CALL_NUMBERS), request));
}

static Line *add_level_line(Question *question, const char *before, const Level *level)
{
    const Level *caller = level - 1;
    return add_arguments_line(question, before, caller->node, level_event(caller));
}

static bool pose_stack_at_call(Question *question, Cursor *cursor)
{
    TextPool *pool = question->narrator.pool;
    const Node *root = cursor->trace->root;

    int shown = MIN(cursor->depth, MOST_FRAMES);
    for (int depth = cursor->depth - shown + 1; depth <= cursor->depth; depth++) {
        Line *line = add_level_line(question, "", &cursor->levels[depth]);
        line->is_given = depth == 1; /* the prompt names it */
    }

    Arg number = COUNT("number", question->position);
    Message message = shown < cursor->depth ? MSG_ASK_STACK_TOP_AT_CALL : MSG_ASK_STACK_AT_CALL;
    question->prompt =
        prompt_by_call_number(question, SAY(pool, message, number, NUMBER("count", shown)));
    question->reason = SAY(pool, MSG_REASON_STACK_AT_CALL, number,
                           TEXT("call", call_text(pool, cursor_frame(cursor))));

    /* A stack from which calls have gone is harder. The deepest would tell the run's depth. */
    if (shown == root->depth) {
        question->fact = fact_of_totals(&question->narrator, root);
        return true;
    }
    question->difficulty = shown;
    if (question->position > (Count)cursor->depth && shown > 2)
        question->difficulty += MOST_FRAMES;
    return true;
}

static bool pose_after_any_return(Question *question, Cursor *cursor)
{
    TextPool *pool = question->narrator.pool;
    const Node *node = cursor_level(cursor)->node;
    if (cursor->depth == 1 || node->throws)
        return false;

    const Level *caller = cursor_level(cursor) - 1;
    Line *line = add_level_line(question, SAY(pool, MSG_LINE_IN_CALL), caller);
    for (int i = 0; i < line->field_count; i++)
        line->fields[i].wrong_count = 0; /* those remarks are on how a call is made */
    line_add_wrong_call(line, node->frame, SAY(pool, MSG_REMARK_RETURNING_CALL));

    int waits_at = level_event(caller)->line;
    if (waits_at > 0) {
        Field field = number_field(question, (Count)waits_at);
        field_add_wrong(&field, pool_printf(pool, "%d", caller->node->frame->function->line),
                        SAY(pool, MSG_REMARK_STARTS_AGAIN));
        add_line(question, SAY(pool, MSG_LINE_AT_LINE, TEXT("line", FIELD_1)), &field);
    }

    Arg number = COUNT("number", question->position);
    if (value_can_be_asked(node->result))
        add_result_line(question, SAY(pool, MSG_LINE_WITH_RESULT, number), node);

    question->prompt = prompt_by_call_number(question, SAY(pool, MSG_ASK_AFTER_ANY_RETURN, number));
    bool caller_is_in_prompt = cursor->depth == 2;
    question->difficulty = caller_is_in_prompt ? 0 : 1;

    cursor_finish_call(cursor);
    question->reason = pool_then(
        pool, SAY(pool, MSG_REASON_CALL_IS, number, TEXT("call", call_text(pool, node->frame))),
        explain_step(&question->narrator, cursor_step(cursor)));
    return true;
}

const QuestionKind stack_at_kind = {
    .name = "stack-at",
    .unit = UNIT_MOVES,
    .can_be_half_given = true,
    .reveals_totals = true,
    .pose = pose_stack_at,
    .pose_without_pegs = pose_stack_at_call,
};

const QuestionKind after_return_kind = {
    .name = "after-return",
    .unit = UNIT_CALLS,
    .pose = pose_after_return,
    .pose_without_pegs = pose_after_any_return,
};
