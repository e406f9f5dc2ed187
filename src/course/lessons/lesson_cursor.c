#include "course/lessons/lesson_cursor.h"

RunOptions lesson_run_options(const Lesson *lesson, const RunOptions *changes)
{
    return run_options_overlay(lesson->pool, lesson->run, changes);
}

bool lesson_cursor_visit(LessonCursor *lesson_cursor, const LessonStep *step, HanoiError *error)
{
    RunOptions options = lesson_run_options(lesson_cursor->lesson, &step->run);
    Run run;
    lesson_cursor->culprit = KEY_RUN;
    if (!run_resolve_any_size(&options, &run, error))
        return false;
    if (lesson_cursor->trace == NULL || !run_equal(&run, &lesson_cursor->run)) {
        lesson_cursor_end(lesson_cursor);
        lesson_cursor->run = run;
        lesson_cursor->trace = run_record(&run, error);
        if (lesson_cursor->trace == NULL)
            return false;
        lesson_cursor->cursor = cursor_new(lesson_cursor->trace);
    }
    Position position;
    lesson_cursor->culprit = KEY_AT;
    return step->at == NULL || (position_parse(lesson_cursor->trace, step->at, &position, error) &&
                                cursor_seek(lesson_cursor->cursor, position.unit, position.number));
}

/* A step with no position stays where the last one was, so going back means starting again. */
void lesson_cursor_go(LessonCursor *lesson_cursor, int from, int to)
{
    if (to < from)
        lesson_cursor_end(lesson_cursor);
    for (int i = to < from ? 0 : from + 1; i <= to && i < lesson_length(lesson_cursor->lesson); i++)
        lesson_cursor_visit(lesson_cursor, lesson_step(lesson_cursor->lesson, i), NULL);
}

void lesson_cursor_end(LessonCursor *lesson_cursor)
{
    g_clear_pointer(&lesson_cursor->cursor, cursor_free);
    g_clear_pointer(&lesson_cursor->trace, trace_free);
}

Question *lesson_cursor_question(const LessonCursor *lesson_cursor, const LessonStep *step,
                                 TextPool *pool)
{
    Count position = question_position_at(step->ask, lesson_cursor->trace,
                                          lesson_cursor->cursor->done[UNIT_STEPS]);
    return question_new(step->ask, (Narrator){.pool = pool, .trace = lesson_cursor->trace},
                        position, SUPPORT_NONE);
}

LessonStep step_beside(const Lesson *lesson, const LessonStep *step)
{
    LessonStep beside = *step;
    beside.run =
        run_options_overlay(lesson->pool, lesson_run_options(lesson, &step->run), &step->beside);
    beside.has_beside = false;
    return beside;
}
