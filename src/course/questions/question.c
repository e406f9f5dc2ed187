/* Posing a question of any kind, and reading it as text. */
#include "course/questions/question.h"

#include "explain/cited_lines.h"

Count question_position_at(const QuestionKind *kind, const Trace *trace, Count step)
{
    /* The step picks the program, so that a lesson can ask such a question twice. */
    if (kind->varies_code)
        return 1 + step % kind->variants;
    if (kind->variants > 0)
        return kind->variants;

    g_autoptr(Cursor) cursor = cursor_new(trace);
    cursor_seek(cursor, UNIT_STEPS, step);
    if (question_unit(kind, trace) == UNIT_CALLS)
        return MAX(1, cursor_step(cursor).call);
    return MAX(1, cursor->done[kind->unit]);
}

/* A run is recorded only up to an illegal move, or until it is seen to be endless. So of a call
 * that it stops in, we do not know all that the code would do. */
static bool is_fully_known(const Cursor *cursor, Unit unit)
{
    if (unit == UNIT_CALLS)
        return !cursor_level(cursor)->node->is_cut;
    return !event_is_illegal(cursor_event(cursor));
}

static bool has_blanks(const Question *question)
{
    for (int i = 0; i < question_line_count(question); i++) {
        const Line *line = question_line(question, i);
        if (line->field_count > 0 && (!line->is_given || question->support == SUPPORT_WORKED))
            return true;
    }
    return false;
}

static bool pose(Question *question, Cursor *cursor)
{
    const QuestionKind *kind = question->kind;
    if (trace_has_pegs(cursor->trace))
        return kind->pose(question, cursor);

    /* Values that cannot be asked are written out, which may leave nothing to answer. */
    return kind->pose_without_pegs(question, cursor) && (kind->is_authored || has_blanks(question));
}

Question *question_new(const QuestionKind *kind, Narrator narrator, Count position, Support support)
{
    bool has_pegs = trace_has_pegs(narrator.trace);
    if (!question_kind_suits(kind, has_pegs, NULL))
        return NULL;

    g_autoptr(Cursor) cursor = cursor_new(narrator.trace);
    Unit unit = question_unit(kind, narrator.trace);
    bool is_about_the_run = kind->variants == 0;
    if (is_about_the_run) {
        if (!cursor_seek(cursor, unit, position))
            return NULL;
        if (!is_fully_known(cursor, unit))
            return NULL;
    }

    Question *question = g_new(Question, 1);
    *question = (Question){
        .kind = kind,
        .narrator = narrator,
        .support = support,
        .position = position,
        .lines = g_array_new(FALSE, FALSE, sizeof(Line)),
    };
    if (!pose(question, cursor)) {
        question_free(question);
        return NULL;
    }

    if (is_about_the_run && has_pegs)
        question->prompt = pool_then(narrator.pool, phrase_conditions(&narrator), question->prompt);
    return question;
}

void question_free(Question *question)
{
    g_array_unref(question->lines);
    g_free(question);
}

const char *line_text(TextPool *pool, const Line *line, bool is_filled)
{
    if (line->field_count == 0)
        return line->texts[0]; /* with its styles */

    GString *text = g_string_new(line->texts[0]);
    for (int i = 0; i < line->field_count; i++) {
        g_string_append(text, is_filled ? line->fields[i].accepted[0] : BLANK BLANK);
        g_string_append(text, line->texts[i + 1]);
    }
    return pool_keep(pool, g_string_free(text, FALSE));
}

const char *question_signature(const Question *question)
{
    GString *signature = g_string_new(NULL);
    for (int i = 0; i < question_line_count(question); i++) {
        const Line *line = question_line(question, i);

        /* Many programs share a few line numbers, so the answer alone cannot tell them apart. */
        if (question->kind->varies_code)
            g_string_append(signature, line->texts[0]);
        if (line->is_given)
            continue;

        for (int field = 0; field < line->field_count; field++)
            g_string_append_printf(signature, "%s\n", line->fields[field].accepted[0]);
    }
    return pool_keep(question->narrator.pool, g_string_free(signature, FALSE));
}

const char *question_with_cited_lines(const Question *question, const char *text)
{
    /* Such a question prints its own code, and its lines are not those of the run. */
    if (question->kind->has_own_code)
        return text;
    return with_cited_lines(question->narrator.pool, question->narrator.trace, text);
}

const char *reason_without_quotes(const Question *question)
{
    if (*question->reason == '\0')
        return "";

    Message message = question->kind == &open_kind ? MSG_MODEL_ANSWER : MSG_REASON;
    return SAY(question->narrator.pool, message, TEXT("text", question->reason));
}

const char *reason_text(const Question *question)
{
    return question_with_cited_lines(question, reason_without_quotes(question));
}

const char *reason_on_screen(const Question *question, bool shows_code)
{
    if (question->kind == &open_kind)
        return reason_text(question);
    if (shows_code)
        return question->reason;
    return question_with_cited_lines(question, question->reason);
}
