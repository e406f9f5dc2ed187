/* Questions on frames and returns: stack-at and after-return. */
#include <string.h>

#include "explain/resume.h"
#include "question/compose.h"

enum { MOST_FRAMES = 6 };

/* Not if the run stops before this call does anything more. */
static bool goes_on(const Level *level)
{
    const Node *node = level->node;
    return !node->is_cut ||
           (level->begun < node->entry_count && !node->entries[level->begun].is_illegal);
}

static bool is_closing_brace(const char *text)
{
    return text[strspn(text, " \t")] == '}';
}

/* Whether a call with nothing left to do is answered with RETURN_WORD, and not with a line. This
 * goes for the whole run, since a blank of another kind would give its answer away. */
static bool answers_with_word(const HanoiTrace *trace)
{
    for (char **line = trace->listing; *line != NULL; line++)
        if (is_closing_brace(*line))
            return !always_resumes_at_a_line(trace);
    return true;
}

static Field resume_field(const Question *question, const Node *node, const Entry *entry)
{
    Voice *voice = question->narrator.voice;
    const HanoiTrace *trace = question->narrator.trace;
    Field field = {.kind = answers_with_word(trace) ? FIELD_NEXT : FIELD_NUMBER};
    if (field.kind == FIELD_NEXT && entry_is_last(node, entry))
        field_accept(&field, RETURN_WORD);

    int next = resume_line(trace, node, entry);
    if (next != NO_NEXT_LINE)
        field_accept(&field, voice_printf(voice, "%d", next));
    for (int line = entry->line + 1; line < MIN(next, trace->listing_lines); line++)
        if (is_closing_brace(trace->listing[line - 1]))
            field_accept(&field, voice_printf(voice, "%d", line));

    field_add_slip(&field, voice_printf(voice, "%d", entry->line),
                   ASK(question, MSG_SLIP_SAME_LINE, NUMBER("line", entry->line)));
    field_add_slip(&field, voice_printf(voice, "%d", node->frame->function->line),
                   ASK(question, MSG_SLIP_STARTS_AGAIN));
    if (field.kind == FIELD_NEXT)
        field_add_slip(&field, RETURN_WORD, ASK(question, MSG_SLIP_RETURNS_EARLY));
    return field;
}

static Line *add_resuming_frame(Question *question, const Level *level)
{
    const Entry *entry = level_entry(level);
    Field next = resume_field(question, level->node, entry);
    const char *resumes = "";
    if (!entry->frame->function->is_task)
        resumes = ASK(question, next.kind == FIELD_NEXT ? MSG_LINE_DOES_NEXT : MSG_LINE_RESUMES,
                      TEXT("line", FIELD_5));

    Line *line = add_frame_line(question, "", entry->frame, resumes, &next);
    line->fact = fact_of_call(&question->narrator, level_entry(level - 1));
    return line;
}

static bool has_rebinds(const HanoiTrace *trace)
{
    for (int id = 0; id < trace->node_count; id++)
        for (int i = 0; i < trace->nodes[id]->entry_count; i++)
            if (trace->nodes[id]->entries[i].kind == HANOI_REBIND)
                return true;
    return false;
}

/* A task has no next line to ask for. */
static const char *prompt_of(const Question *question, const char *request, Message next_line)
{
    Voice *voice = question->narrator.voice;
    const HanoiTrace *trace = question->narrator.trace;
    if (!trace_has_tasks(trace))
        request = voice_then(
            voice, request,
            ASK(question, next_line,
                PHRASE("deed", has_rebinds(trace) ? MSG_DEED_WITH_REBIND : MSG_DEED_CALL_OR_MOVE),
                PHRASE("end", answers_with_word(trace) ? MSG_END_WORD : MSG_END_BRACE)));
    return voice_then(voice, setting_of(question, trace->outside.entries), request);
}

static bool pose_stack_at(Question *question, HanoiCursor *cursor)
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

static bool pose_after_return(Question *question, HanoiCursor *cursor)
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
    question->fact = fact_of_call(&question->narrator, level_entry(level - 1));
    question->difficulty = cursor->depth > 2; /* otherwise the caller is in the prompt */
    cursor_finish_call(cursor);
    question->reason = is_task ? explain_waiting(&question->narrator, cursor_level(cursor))
                               : explain_step(&question->narrator, cursor_step(cursor));
    return true;
}

const QuestionKind stack_at_kind = {.name = "stack-at",
                                    .unit = HANOI_MOVES,
                                    .can_fade = true,
                                    .reveals_totals = true,
                                    .pose = pose_stack_at};

const QuestionKind after_return_kind = {
    .name = "after-return", .unit = HANOI_CALLS, .pose = pose_after_return};
