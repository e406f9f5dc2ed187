#include "explain/explain.h"
#include "lesson/lesson.h"

const char *lesson_remark(const Narrator *narrator, const HanoiCursor *cursor, Remark remark)
{
    const HanoiFunction *function = narrator->trace->root->frame->function;
    if (remark == REMARK_STEP)
        return explain_step(narrator, cursor_step(cursor));
    if (remark == REMARK_MORAL)
        return voice_then(narrator->voice, explain_outcome(narrator),
                          SAY(narrator->voice, MSG_LESSON_MORAL));
    return SAY(narrator->voice, MSG_LESSON_ROLES, TEXT("function", function->name),
               TEXT("from", function_role_name(function, HANOI_FROM)),
               TEXT("to", function_role_name(function, HANOI_TO)),
               TEXT("aux", function_role_name(function, HANOI_AUX)));
}

static void add_step(Lesson *lesson, const HanoiCursor *cursor, const char *at, Remark remark)
{
    Narrator narrator = {.voice = lesson->voice, .trace = cursor->trace};
    LessonStep step = {.at = at, .say.any = lesson_remark(&narrator, cursor, remark)};
    if (cursor_step(cursor).kind == HANOI_CALL && remark == REMARK_STEP)
        step_describe(lesson, &step, cursor);
    g_array_append_val(lesson->steps, step);
}

static void add_calls(Lesson *lesson, HanoiCursor *cursor)
{
    bool wants_all = cursor->trace->root->total[HANOI_CALLS] <= MAX_CALLS_EXPLAINED_IN_FULL;
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    while (hanoi_cursor_forward(cursor)) {
        Step step = cursor_step(cursor);
        if (step.kind == HANOI_REBIND && step_frame_after(step)->roles.disks > 0 && wants_all)
            add_step(lesson, cursor,
                     voice_printf(lesson->voice, "step:%s",
                                  voice_count(lesson->voice, cursor->done[HANOI_STEPS])),
                     REMARK_STEP);
        if (step.kind != HANOI_CALL)
            continue;
        if (g_hash_table_add(seen, (void *)step_frame_after(step)) || wants_all)
            add_step(lesson, cursor,
                     voice_printf(lesson->voice, "call:%s", voice_count(lesson->voice, step.call)),
                     REMARK_STEP);
        else
            cursor_finish_call(cursor); /* all the calls inside it have been seen too */
    }
}

Lesson *lesson_generate(const Run *run, const HanoiTrace *trace, HanoiLanguage language)
{
    Lesson *lesson = lesson_new(language);
    g_autoptr(HanoiCursor) cursor = hanoi_cursor_new(trace);
    lesson->title.any = SAY(lesson->voice, MSG_LESSON_TITLE);
    lesson->run = run_describe(lesson->voice, run);
    add_step(lesson, cursor, "start", REMARK_STEP);
    add_step(lesson, cursor, "start", REMARK_ROLES);
    add_calls(lesson, cursor);
    add_step(lesson, cursor, "end", REMARK_MORAL);
    return lesson;
}
