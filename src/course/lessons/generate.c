#include "course/lessons/lesson.h"
#include "hanoi/explain/explain.h"

const char *lesson_remark(const Narrator *narrator, const Cursor *cursor, Remark remark)
{
    const Function *function = narrator->trace->root->frame->function;
    if (remark == REMARK_STEP)
        return explain_step(narrator, cursor_step(cursor));
    if (remark == REMARK_MORAL)
        return pool_then(narrator->pool, explain_outcome(narrator),
                         SAY(narrator->pool, MSG_LESSON_MORAL));
    return SAY(narrator->pool, MSG_LESSON_ROLES, TEXT("function", function->name),
               TEXT("from", function_role_name(function, HANOI_FROM)),
               TEXT("to", function_role_name(function, HANOI_TO)),
               TEXT("aux", function_role_name(function, HANOI_AUX)));
}

static void add_step(Lesson *lesson, const Cursor *cursor, const char *at, Remark remark)
{
    Narrator narrator = {.pool = lesson->pool, .trace = cursor->trace};
    LessonStep step = {.at = at, .say.any = lesson_remark(&narrator, cursor, remark)};
    if (cursor_step(cursor).kind == STEP_CALL && remark == REMARK_STEP)
        step_describe(lesson, &step, cursor);
    g_array_append_val(lesson->steps, step);
}

static void add_calls(Lesson *lesson, Cursor *cursor)
{
    bool wants_all = cursor->trace->root->total[UNIT_CALLS] <= MAX_CALLS_EXPLAINED_IN_FULL;
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    while (cursor_forward(cursor)) {
        Step step = cursor_step(cursor);
        if (step.kind == STEP_REBIND && frame_roles(step_frame_after(step))->disks > 0 && wants_all)
            add_step(lesson, cursor,
                     pool_printf(lesson->pool, "step:%s",
                                 pool_count(lesson->pool, cursor->done[UNIT_STEPS])),
                     REMARK_STEP);
        if (step.kind != STEP_CALL)
            continue;
        if (g_hash_table_add(seen, (void *)step_frame_after(step)) || wants_all)
            add_step(lesson, cursor,
                     pool_printf(lesson->pool, "call:%s", pool_count(lesson->pool, step.call)),
                     REMARK_STEP);
        else
            cursor_finish_call(cursor); /* all the calls inside it have been seen too */
    }
}

Lesson *lesson_generate(const Run *run, const Trace *trace, HanoiLanguage language)
{
    Lesson *lesson = lesson_new(language);
    g_autoptr(Cursor) cursor = cursor_new(trace);
    lesson->title.any = SAY(lesson->pool, MSG_LESSON_TITLE);
    lesson->run = run_describe(lesson->pool, run);
    add_step(lesson, cursor, "start", REMARK_STEP);
    add_step(lesson, cursor, "start", REMARK_ROLES);
    add_calls(lesson, cursor);
    add_step(lesson, cursor, "end", REMARK_MORAL);
    return lesson;
}
