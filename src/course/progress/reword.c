/* Adapts the whole lesson to other pegs or to one more disk, and takes one step out of it. */
#include "course/progress/reword.h"

#include "course/lessons/lesson_cursor.h"

enum { OTHER_GOAL, OTHER_START, ONE_MORE_DISK, WAYS };

static RunOptions change_of(TextPool *pool, const Run *run, int way)
{
    RunOptions changes = {0};
    if (way == ONE_MORE_DISK) {
        changes.value[RUN_DISKS] = pool_printf(pool, "%d", run->puzzle.disks + 1);
        return changes;
    }

    HanoiPeg spare = 0;
    while (spare == run->from || spare == run->to)
        spare++;

    RunOption end = way == OTHER_GOAL ? RUN_TO : RUN_FROM;
    changes.value[end] = pool_printf(pool, "%s", run->puzzle.names[spare]);
    return changes;
}

static const char *right_answer(const LessonStep *step)
{
    for (int i = 0; i < step->choice_count; i++)
        if (step->choices[i].is_right)
            return words_in(step->choices[i].say, HANOI_ENGLISH);
    return words_in(step->answer, HANOI_ENGLISH);
}

/* -1 if the lesson has lost it. */
static int find_same_step(const Lesson *lesson, const LessonStep *step)
{
    for (int i = 0; i < lesson_length(lesson); i++)
        if (lesson_step(lesson, i)->number == step->number)
            return i;
    return -1;
}

static bool take_from_other_run(TextPool *pool, const Lesson *lesson, const RunOptions *changes,
                                LessonStep *step)
{
    /* A note may say that some words cannot follow the run. */
    g_autoptr(GPtrArray) notes = g_ptr_array_new();
    g_autoptr(Lesson) other = lesson_adapt(lesson, changes, notes, NULL);
    if (other == NULL || notes->len > 0)
        return false;

    int index = find_same_step(other, step);
    if (index < 0 || g_strcmp0(right_answer(lesson_step(other, index)), right_answer(step)) == 0)
        return false;

    /* It leaves its lesson, so it must state its whole run and its moment. */
    g_auto(LessonCursor) place = {.lesson = other};
    lesson_cursor_go(&place, -1, index);
    *step = *lesson_step(other, index);
    step->run = run_describe(pool, &place.run);
    step->at = pool_printf(pool, "step:%s", pool_count(pool, place.cursor->done[UNIT_STEPS]));

    pool_adopt(pool, g_steal_pointer(&other), (GDestroyNotify)lesson_free);
    return true;
}

void step_reword(TextPool *pool, const Lesson *lesson, LessonStep *step, int turn)
{
    Run run;
    if (lesson->format == PLAIN_FORMAT || !run_resolve_any_size(&lesson->run, &run, NULL))
        return;
    if (!run_has_pegs(&run))
        return;

    for (int i = 0; i < WAYS; i++) {
        RunOptions changes = change_of(pool, &run, (turn + i) % WAYS);
        if (take_from_other_run(pool, lesson, &changes, step))
            return;
    }
}
