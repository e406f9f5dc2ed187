/* Makes a lesson out of a run: the task, the roles, a step for each call, and a conclusion. */
#include "course/lessons/commentary.h"
#include "course/lessons/lesson.h"

static void add_step(Lesson *lesson, const Cursor *cursor, const char *at, Commentary commentary)
{
    LessonStep step = {.at = at, .say.any = commentary_text(lesson->pool, cursor, commentary)};
    if (cursor_step(cursor).kind == STEP_CALL && commentary == COMMENTARY_ON_STEP)
        step_describe(lesson, &step, cursor);
    g_array_append_val(lesson->steps, step);
}

/* Explains the step that the cursor has just taken, and gives its position in this unit. */
static void add_explanation(Lesson *lesson, const Cursor *cursor, Unit unit)
{
    const char *number = pool_count(lesson->pool, cursor->done[unit]);
    const char *at = pool_printf(lesson->pool, "%s:%s", unit_keyword(unit), number);
    add_step(lesson, cursor, at, COMMENTARY_ON_STEP);
}

/* A small run is explained in full. Of a larger one, each distinct call is explained once. */
static void add_calls(Lesson *lesson, Cursor *cursor)
{
    bool is_small = cursor->trace->root->total[UNIT_CALLS] <= MAX_CALLS_EXPLAINED_IN_FULL;
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);

    while (cursor_forward(cursor)) {
        Step step = cursor_step(cursor);
        if (step.kind == STEP_CALL) {
            bool is_new = g_hash_table_add(seen, (void *)step_frame_after(step));
            if (is_new || is_small)
                add_explanation(lesson, cursor, UNIT_CALLS);
            else
                cursor_finish_call(cursor); /* all the calls inside it have been seen too */
        } else if (step.kind == STEP_REBIND) {
            bool has_disks = frame_roles(step_frame_after(step))->disks > 0;
            if (has_disks && is_small)
                add_explanation(lesson, cursor, UNIT_STEPS);
        }
    }
}

Lesson *lesson_generate(const Run *run, const Trace *trace, HanoiLanguage language)
{
    Lesson *lesson = lesson_new(language);
    lesson->title.any = SAY(lesson->pool, MSG_LESSON_TITLE);
    lesson->run = run_describe(lesson->pool, run);

    g_autoptr(Cursor) cursor = cursor_new(trace);
    add_step(lesson, cursor, "start", COMMENTARY_ON_STEP);
    add_step(lesson, cursor, "start", COMMENTARY_ON_ROLES);
    add_calls(lesson, cursor);
    add_step(lesson, cursor, "end", COMMENTARY_AT_END);
    return lesson;
}
