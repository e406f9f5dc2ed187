/* Questions on frames and returns: stack-at and after-return. */
#include <string.h>

#include "course/questions/compose.h"
#include "hanoi/explain/resume.h"

enum { MOST_FRAMES = 6 };

/* Not if the run stops before this call does anything more. */
static bool goes_on(const Level *level)
{
    const Node *node = level->node;
    return !node->is_cut ||
           (level->begun < node->event_count && !event_is_illegal(&node->events[level->begun]));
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
    for (int line = event->line + 1; line < MIN(next, trace->listing_lines); line++)
        if (is_closing_brace(trace->listing[line - 1]))
            field_accept(&field, pool_printf(pool, "%d", line));

    field_add_wrong(&field, pool_printf(pool, "%d", event->line),
                    ASK(question, MSG_SLIP_SAME_LINE, NUMBER("line", event->line)));
    field_add_wrong(&field, pool_printf(pool, "%d", node->frame->function->line),
                    ASK(question, MSG_SLIP_STARTS_AGAIN));
    if (field.kind == FIELD_NEXT)
        field_add_wrong(&field, RETURN_WORD, ASK(question, MSG_SLIP_RETURNS_EARLY));
    return field;
}

static Line *add_resuming_frame(Question *question, const Level *level)
{
    const Event *event = level_event(level);
    Field next = resume_field(question, level->node, event);
    const char *resumes = "";
    if (!event->frame->function->is_task)
        resumes = ASK(question, next.kind == FIELD_NEXT ? MSG_LINE_DOES_NEXT : MSG_LINE_RESUMES,
                      TEXT("line", FIELD_5));

    Line *line = add_frame_line(question, "", event->frame, resumes, &next);
    line->fact = fact_of_call(&question->narrator, level_event(level - 1));
    return line;
}

static bool has_rebinds(const Trace *trace)
{
    for (int id = 0; id < trace_node_count(trace); id++)
        for (int i = 0; i < trace_node(trace, id)->event_count; i++)
            if (trace_node(trace, id)->events[i].kind == STEP_REBIND)
                return true;
    return false;
}

/* A task has no next line to ask for. */
static const char *prompt_of(const Question *question, const char *request, Message next_line)
{
    TextPool *pool = question->narrator.pool;
    const Trace *trace = question->narrator.trace;
    if (!trace_has_tasks(trace))
        request = pool_then(
            pool, request,
            ASK(question, next_line,
                PHRASE("deed", has_rebinds(trace) ? MSG_DEED_WITH_REBIND : MSG_DEED_CALL_OR_MOVE),
                PHRASE("end", answers_with_word(trace) ? MSG_END_WORD : MSG_END_BRACE)));
    return pool_then(pool, setting_of(question, trace->outside.events), request);
}

static bool pose_stack_at(Question *question, Cursor *cursor)
{
    int shown = MIN(cursor->depth, MOST_FRAMES);
    for (int depth = cursor->depth - shown + 1; depth <= cursor->depth; depth++) {
        if (!goes_on(&cursor->levels[depth]))
            return false;
        add_resuming_frame(question, &cursor->levels[depth]);
    }
    give_lines(question);
    question->prompt =
        prompt_of(question,
                  ASK(question, shown < cursor->depth ? MSG_ASK_STACK_TOP : MSG_ASK_STACK_AT,
                      COUNT("move", question->position), NUMBER("count", shown)),
                  MSG_ASK_NEXT_LINES);
    question->reason =
        ASK(question, MSG_REASON_STACK, COUNT("move", question->position),
            TEXT("call", phrase_call(&question->narrator, cursor_frame(cursor), CALL_PLAIN)));
    question->difficulty = shown + (question->position > 1 ? MOST_FRAMES : 0);
    return true;
}

static bool pose_after_return(Question *question, Cursor *cursor)
{
    const Level *level = cursor_level(cursor);
    if (cursor->depth == 1 || !goes_on(level - 1))
        return false;
    bool is_task = trace_has_tasks(cursor->trace);
    add_resuming_frame(question, level - 1);
    question->prompt = prompt_of(
        question,
        ASK(question, is_task ? MSG_ASK_AFTER_TASK : MSG_ASK_AFTER_RETURN,
            COUNT("number", question->position),
            TEXT("call", phrase_call(&question->narrator, level->node->frame, CALL_PLAIN))),
        MSG_ASK_NEXT_LINE);
    question->fact = fact_of_call(&question->narrator, level_event(level - 1));
    question->difficulty = cursor->depth > 2; /* otherwise the caller is in the prompt */
    cursor_finish_call(cursor);
    question->reason = is_task ? explain_waiting(&question->narrator, cursor_level(cursor))
                               : explain_step(&question->narrator, cursor_step(cursor));
    return true;
}

const QuestionKind stack_at_kind = {.name = "stack-at",
                                    .unit = UNIT_MOVES,
                                    .can_fade = true,
                                    .reveals_totals = true,
                                    .pose = pose_stack_at};

const QuestionKind after_return_kind = {
    .name = "after-return", .unit = UNIT_CALLS, .pose = pose_after_return};
