#include "explain/explain.h"
#include "lesson/lesson.h"

static const char *peg_name(Lesson *lesson, const Puzzle *puzzle, HanoiPeg peg)
{
    return peg == HANOI_NO_PEG ? NULL : voice_printf(lesson->voice, "%s", puzzle->names[peg]);
}

static void describe_run(Lesson *lesson, const Run *run)
{
    const char **value = lesson->run.value;
    value[RUN_SOLVER] = run->solver->name;
    value[RUN_DISKS] = voice_printf(lesson->voice, "%d", run->puzzle.disks);
    value[RUN_PEGS] = peg_name(lesson, &run->puzzle, 0);
    for (HanoiPeg peg = 1; peg < run->puzzle.pegs; peg++)
        value[RUN_PEGS] =
            voice_printf(lesson->voice, "%s,%s", value[RUN_PEGS], run->puzzle.names[peg]);
    value[RUN_FROM] = peg_name(lesson, &run->puzzle, run->from);
    value[RUN_TO] = peg_name(lesson, &run->puzzle, run->to);
}

static void add_remark(Lesson *lesson, const char *at, const char *say)
{
    LessonStep step = {.at = at, .say = say};
    g_array_append_val(lesson->steps, step);
}

static void add_call(Lesson *lesson, const Narrator *narrator, Step call)
{
    const Frame *frame = step_frame_after(call);
    LessonStep step = {
        .at = voice_printf(lesson->voice, "call:%s", voice_count(lesson->voice, call.call)),
        .disks = frame->roles.disks,
        .has_swap = true,
        .swap = frame_changed_roles(step_frame_before(call), frame),
        .say = explain_step(narrator, call),
    };
    for (int role = 0; role < PEG_ROLES; role++)
        step.peg[role] = peg_name(lesson, &narrator->trace->puzzle, frame->roles.peg[role]);
    g_array_append_val(lesson->steps, step);
}

static void add_calls(Lesson *lesson, const Narrator *narrator)
{
    bool wants_all = narrator->trace->root->total[HANOI_CALLS] <= MAX_CALLS_EXPLAINED_IN_FULL;
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_autoptr(HanoiCursor) cursor = hanoi_cursor_new(narrator->trace);
    while (hanoi_cursor_forward(cursor)) {
        Step step = cursor_step(cursor);
        if (step.kind != HANOI_CALL)
            continue;
        if (g_hash_table_add(seen, (void *)step_frame_after(step)) || wants_all)
            add_call(lesson, narrator, step);
        else
            cursor_finish_call(cursor); /* all the calls inside it have been seen too */
    }
}

static const char *introduce_roles(const Narrator *narrator)
{
    const HanoiFunction *function = narrator->trace->root->frame->function;
    return SAY(narrator->voice, MSG_LESSON_ROLES, TEXT("function", function->name),
               TEXT("from", function_role_name(function, HANOI_FROM)),
               TEXT("to", function_role_name(function, HANOI_TO)),
               TEXT("aux", function_role_name(function, HANOI_AUX)));
}

Lesson *lesson_generate(const Run *run, const HanoiTrace *trace, HanoiLanguage language)
{
    Lesson *lesson = g_new0(Lesson, 1);
    Voice *voice = lesson->voice = voice_new((Manner){.language = language});
    Narrator narrator = {.voice = voice, .trace = trace};
    lesson->title = SAY(voice, MSG_LESSON_TITLE);
    lesson->steps = g_array_new(FALSE, FALSE, sizeof(LessonStep));
    describe_run(lesson, run);

    add_remark(lesson, "start", explain_step(&narrator, (Step){.kind = HANOI_START}));
    add_remark(lesson, "start", introduce_roles(&narrator));
    add_calls(lesson, &narrator);
    add_remark(lesson, "end",
               voice_then(voice, explain_outcome(&narrator), SAY(voice, MSG_LESSON_MORAL)));
    return lesson;
}

void lesson_free(Lesson *lesson)
{
    voice_free(lesson->voice);
    g_array_unref(lesson->steps);
    g_free(lesson);
}
