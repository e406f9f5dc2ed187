/* A step's own words and its question, with the figures of its run filled in. */
#include <string.h>

#include "course/lessons/lesson_cursor.h"
#include "hanoi/explain/amounts.h"

const char *lesson_text(const Narrator *narrator, Words words)
{
    TextPool *pool = narrator->pool;
    const Trace *trace = narrator->trace;
    const char *text = words_in(words, pool->text_options.language);
    if (text == NULL || strchr(text, '{') == NULL)
        return text != NULL ? text : "";
    const Count *total = trace->root->total;
    const char *const figures[][2] = {
        {"{disks}", pool_count(pool, (Count)trace_puzzle(trace)->disks)},
        {"{moves}", pool_count(pool, total[UNIT_MOVES])},
        {"{calls}", pool_count(pool, total[UNIT_CALLS])},
        {"{steps}", pool_count(pool, total[UNIT_STEPS])},
        {"{depth}", pool_count(pool, (Count)trace->root->depth)},
        {"{distinct}", pool_count(pool, (Count)trace_distinct_calls(trace))},
        {"{time}", phrase_duration(pool, (double)total[UNIT_MOVES])},
        {"{time_at_a_billion}", phrase_duration(pool, (double)total[UNIT_MOVES] / 1e9)},
    };
    GString *filled = g_string_new(text);
    for (size_t i = 0; i < G_N_ELEMENTS(figures); i++)
        g_string_replace(filled, figures[i][0], figures[i][1], 0);
    return pool_keep(pool, g_string_free(filled, FALSE));
}

const char *lesson_cursor_words(const LessonCursor *lesson_cursor, const LessonStep *step,
                                TextPool *pool)
{
    Narrator narrator = {.pool = pool, .trace = lesson_cursor->trace};
    const char *text = lesson_text(&narrator, step->say);
    /* At the start there are only the rules to tell, and those belong in the first step. */
    bool has_news = lesson_cursor->cursor->done[UNIT_STEPS] > 0 ||
                    step == lesson_step(lesson_cursor->lesson, 0);
    if (*text == '\0' && step->at != NULL && has_news)
        return lesson_remark(&narrator, lesson_cursor->cursor, REMARK_STEP);
    return text;
}

static void add_answer_line(Question *question, Field field)
{
    Line line = {.texts = {SAY(question->narrator.pool, MSG_LINE_YOUR_ANSWER), ""},
                 .fields = {field},
                 .field_count = 1};
    g_array_append_val(question->lines, line);
}

static void offer_choices(Question *question, const LessonStep *step)
{
    const Narrator *narrator = &question->narrator;
    Field field = {.kind = FIELD_NUMBER};
    question->choice_count = step->choice_count;
    for (int i = 0; i < step->choice_count; i++) {
        const Choice *choice = &step->choices[i];
        const char *number = pool_printf(narrator->pool, "%d", i + 1);
        const char *why = lesson_text(narrator, choice->why);
        Line line = {.texts = {pool_printf(narrator->pool, "(%s) %s", number,
                                           lesson_text(narrator, choice->say))}};
        g_array_append_val(question->lines, line);
        if (choice->is_right) {
            field.accepted[field.accepted_count++] = number;
            question->reason = pool_then(narrator->pool, question->reason, why);
        } else if (*why != '\0') {
            field.wrong[field.wrong_count++] = (WrongAnswer){number, why};
        }
    }
    add_answer_line(question, field);
}

static void complete_authored(const LessonStep *step, Question *question)
{
    const Narrator *narrator = &question->narrator;
    const char *answer = lesson_text(narrator, step->answer);
    if (step->ask == &choice_kind)
        offer_choices(question, step);
    if (step->ask == &number_kind)
        add_answer_line(question,
                        (Field){.accepted = {answer}, .accepted_count = 1, .kind = FIELD_NUMBER});
    if (step->ask == &open_kind && *answer != '\0')
        question->reason = pool_then(narrator->pool, answer,
                                     *question->reason != '\0' ? SAY(narrator->pool, MSG_REASON,
                                                                     TEXT("text", question->reason))
                                                               : "");
}

void step_complete_question(const LessonStep *step, Question *question)
{
    const Narrator *narrator = &question->narrator;
    question->prompt =
        pool_then(narrator->pool, lesson_text(narrator, step->say), question->prompt);
    question->reason =
        pool_then(narrator->pool, question->reason, lesson_text(narrator, step->why));
    if (step->ask->is_authored)
        complete_authored(step, question);
}

Question *lesson_cursor_pose(const LessonCursor *lesson_cursor, const LessonStep *step,
                             TextPool *pool)
{
    enum { MOST_TRIES = 64 };
    Narrator narrator = {.pool = pool, .trace = lesson_cursor->trace};
    Question *question = lesson_cursor_question(lesson_cursor, step, pool);
    for (Count position = 1; question == NULL && position <= MOST_TRIES; position++)
        question = question_new(step->ask, narrator, position, SUPPORT_NONE);
    if (question != NULL)
        step_complete_question(step, question);
    return question;
}
