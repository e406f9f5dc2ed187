/* Posing a question of any kind, and reading it as text. */
#include "course/questions/question.h"

Count question_position_at(const QuestionKind *kind, const Trace *trace, Count step)
{
    /* The step picks the program, so that a lesson can ask such a question twice. */
    if (kind->varies_code)
        return 1 + step % kind->variants;
    if (kind->variants > 0)
        return kind->variants;

    g_autoptr(Cursor) cursor = cursor_new(trace);
    cursor_seek(cursor, UNIT_STEPS, step);
    if (kind->unit == UNIT_CALLS)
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

Question *question_new(const QuestionKind *kind, Narrator narrator, Count position, Support support)
{
    g_autoptr(Cursor) cursor = cursor_new(narrator.trace);
    bool is_about_the_run = kind->variants == 0;
    if (is_about_the_run) {
        if (!cursor_seek(cursor, kind->unit, position))
            return NULL;
        if (!is_fully_known(cursor, kind->unit))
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
    if (!kind->pose(question, cursor)) {
        question_free(question);
        return NULL;
    }

    if (is_about_the_run)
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

const char *reason_text(const Question *question)
{
    if (*question->reason == '\0')
        return "";

    Message message = question->kind == &open_kind ? MSG_MODEL_ANSWER : MSG_REASON;
    return SAY(question->narrator.pool, message, TEXT("text", question->reason));
}

const char *fact_of_call(const Narrator *narrator, const Event *call)
{
    const Frame *caller = call->frame;
    if (caller == NULL)
        return NULL; /* the first call is in every prompt */

    g_autoptr(GPtrArray) pegs = g_ptr_array_new();
    for (int role = 0; role < PEG_ROLES; role++) {
        HanoiPeg peg = frame_roles(caller)->peg[role];
        if (peg != HANOI_NO_PEG)
            strings_add(pegs, phrase_peg_name(narrator, peg));
    }

    return pool_printf(narrator->pool, "%s(%s) line %d", caller->function->name,
                       pool_join(narrator->pool, ",", pegs), call->line);
}

const char *fact_of_move(const Narrator *narrator, Count move)
{
    const char *first_call = phrase_call(narrator, narrator->trace->root->frame, CALL_NAMED);
    return pool_printf(narrator->pool, "%s move %s", first_call, pool_count(narrator->pool, move));
}
