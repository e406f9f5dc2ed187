/* Moving from step to step of a lesson, and what a step says and asks where it stands. */
#include "course/lessons/lesson_cursor.h"

#include "hanoi/explain/explain.h"

RunOptions lesson_run_options(const Lesson *lesson, const RunOptions *changes)
{
    return run_options_overlay(lesson->pool, lesson->run, changes);
}

/* The same run as before keeps its trace, and its moment. */
static bool visit_run(LessonCursor *place, const LessonStep *step, HanoiError *error)
{
    RunOptions options = lesson_run_options(place->lesson, &step->run);
    Run run;
    if (!run_resolve_any_size(&options, &run, error))
        return false;
    if (place->trace != NULL && run_equal(&run, &place->run))
        return true;

    lesson_cursor_end(place);
    place->run = run;
    place->trace = run_record(&run, error);
    if (place->trace == NULL)
        return false;

    place->cursor = cursor_new(place->trace);
    return true;
}

bool lesson_cursor_visit(LessonCursor *place, const LessonStep *step, HanoiError *error)
{
    place->failed_key = KEY_RUN;
    if (!visit_run(place, step, error))
        return false;
    if (step->at == NULL)
        return true;

    place->failed_key = KEY_AT;
    Position position;
    if (!position_parse(place->trace, step->at, &position, error))
        return false;
    return cursor_seek(place->cursor, position.unit, position.number);
}

void lesson_cursor_go(LessonCursor *place, int from, int to)
{
    /* A step with no position stays where the last one was, so going back means starting again. */
    int first = from + 1;
    if (to < from) {
        lesson_cursor_end(place);
        first = 0;
    }

    for (int i = first; i <= to && i < lesson_length(place->lesson); i++)
        lesson_cursor_visit(place, lesson_step(place->lesson, i), NULL);
}

void lesson_cursor_end(LessonCursor *place)
{
    g_clear_pointer(&place->cursor, cursor_free);
    g_clear_pointer(&place->trace, trace_free);
}

const char *lesson_cursor_words(const LessonCursor *place, const LessonStep *step, TextPool *pool)
{
    const char *text = words_for(pool, step->say);
    if (*text != '\0' || step->at == NULL)
        return text;

    /* At the start there are only the rules to tell, and those belong in the first step. */
    bool is_at_start = place->cursor->done[UNIT_STEPS] == 0;
    if (is_at_start && step != lesson_step(place->lesson, 0))
        return "";

    Narrator narrator = {.pool = pool, .trace = place->trace};
    return explain_step(&narrator, cursor_step(place->cursor));
}

Question *lesson_cursor_question(const LessonCursor *place, const LessonStep *step, TextPool *pool)
{
    Narrator narrator = {.pool = pool, .trace = place->trace};
    Count position = question_position_at(step->ask, place->trace, place->cursor->done[UNIT_STEPS]);
    return question_new(step->ask, narrator, position, SUPPORT_NONE);
}

Question *lesson_cursor_pose(const LessonCursor *place, const LessonStep *step, TextPool *pool)
{
    enum { MOST_TRIES = 64 };
    Narrator narrator = {.pool = pool, .trace = place->trace};
    Question *question = lesson_cursor_question(place, step, pool);
    for (Count position = 1; question == NULL && position <= MOST_TRIES; position++)
        question = question_new(step->ask, narrator, position, SUPPORT_NONE);

    if (question != NULL)
        step_complete_question(step, question);
    return question;
}

LessonStep step_beside(const Lesson *lesson, const LessonStep *step)
{
    RunOptions own = lesson_run_options(lesson, &step->run);
    LessonStep beside = *step;
    beside.run = run_options_overlay(lesson->pool, own, &step->beside);
    beside.has_beside = false;
    return beside;
}
