/* Makes a lesson out of a run: the task, the roles, a step for each call, and a conclusion. */
#include "course/lessons/commentary.h"
#include "course/lessons/lesson.h"

static void add_step(Lesson *lesson, const Cursor *cursor, const char *at, Commentary commentary)
{
    LessonStep step = {.at = at, .say.any = commentary_text(lesson->pool, cursor, commentary)};
    bool explains_call = cursor_step(cursor).kind == STEP_CALL && commentary == COMMENTARY_ON_STEP;
    if (explains_call && trace_has_pegs(cursor->trace))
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

/* The same for a run without pegs, where what a call prints and returns is explained too. A run
 * with very many distinct calls is explained only as far as a class could follow. */
static void add_calls_and_results(Lesson *lesson, Cursor *cursor)
{
    enum { MOST_CALLS_IN_FULL = 25, MOST_STEPS = 200 };
    bool is_small = cursor->trace->root->total[UNIT_CALLS] <= MOST_CALLS_IN_FULL;
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);

    while (lesson_length(lesson) < MOST_STEPS && cursor_forward(cursor)) {
        bool is_call = cursor_step(cursor).kind == STEP_CALL;
        bool is_repeat = is_call && !g_hash_table_add(seen, (void *)cursor_level(cursor)->node);
        if (is_repeat && !is_small)
            cursor_finish_call(cursor); /* only its result is news */

        if (cursor_step(cursor).kind == STEP_CALL)
            add_explanation(lesson, cursor, UNIT_CALLS);
        else if (!cursor_at_end(cursor))
            add_explanation(lesson, cursor, UNIT_STEPS);
    }
}

Lesson *lesson_generate(const Run *run, const Trace *trace, HanoiLanguage language)
{
    Lesson *lesson = lesson_new(language);
    TextPool *pool = lesson->pool;
    if (trace_has_pegs(trace))
        lesson->title.any = SAY(pool, MSG_LESSON_TITLE);
    else
        lesson->title.any =
            SAY(pool, MSG_LESSON_ANY_TITLE, TEXT("call", call_text(pool, trace->root->frame)));
    lesson->run = run_describe(pool, run);

    g_autoptr(Cursor) cursor = cursor_new(trace);
    add_step(lesson, cursor, "start", COMMENTARY_ON_STEP);
    add_step(lesson, cursor, "start", COMMENTARY_ON_ROLES);
    if (trace_has_pegs(trace))
        add_calls(lesson, cursor);
    else
        add_calls_and_results(lesson, cursor);
    add_step(lesson, cursor, "end", COMMENTARY_AT_END);
    return lesson;
}
