/* Carries a lesson over to another run. The result may point into the original's strings. */
#include "course/lessons/adapt_plain.h"
#include "course/lessons/lesson_cursor.h"
#include "course/lessons/mentions.h"
#include "course/lessons/samples.h"
#include "course/lessons/settle.h"
#include "listings/language.h"
#include "messages/error.h"

/* All of a lesson but its run and steps. */
static void copy_heading(Lesson *adapted, const Lesson *lesson)
{
    adapted->format = lesson->format;
    adapted->path = lesson->path;
    adapted->written.title = lesson->written.title;
    adapted->written.summary = lesson->written.summary;
    adapted->title_line = lesson->title_line;
    adapted->run_line = lesson->run_line;
}

/* No lesson's words could be carried from Hanoi to another recursion, or back. */
static bool check_same_subject(const Lesson *lesson, const RunOptions *adapted, HanoiError *error)
{
    bool has_pegs = run_options_have_pegs(adapted);
    if (has_pegs == run_options_have_pegs(&lesson->run))
        return true;
    if (!has_pegs)
        return FAIL(error, MSG_LESSON_IS_ABOUT_HANOI, TYPED("path", adapted->value[RUN_CODE]));

    RunOption option = adapted->value[RUN_DISKS] != NULL ? RUN_DISKS : RUN_CODE;
    return FAIL(error, MSG_LESSON_IS_ABOUT_A_CALL, TEXT("option", run_option_name(option)));
}

/* ---- A lesson that is all ours ---- */

static Lesson *generate_for_run_of(const Lesson *lesson, HanoiLanguage language)
{
    g_auto(LessonCursor) place = {.lesson = lesson};
    if (!lesson_cursor_visit(&place, &(LessonStep){0}, NULL))
        return NULL;
    return lesson_write_about(&place.run, place.trace, language);
}

/* It is made anew, since another run has other calls to explain. NULL for any other lesson. */
static Lesson *generate_again(const Lesson *lesson, const Lesson *adapted)
{
    for (HanoiLanguage language = HANOI_ENGLISH; language <= HANOI_CHINESE; language++) {
        g_autoptr(Lesson) ours = generate_for_run_of(lesson, language);
        if (ours != NULL && lesson_steps_equal(lesson, ours))
            return generate_for_run_of(adapted, language);
    }
    return NULL;
}

/* ---- A lesson that cannot take all of the changes ---- */

/* What it gives up first, second and last. A program leaves its language behind. */
static const unsigned concessions[] = {
    1U << RUN_CODE | 1U << RUN_FUNCTION | 1U << RUN_INPUT | 1U << RUN_SOLVER | 1U << RUN_FORBID |
        1U << RUN_START | 1U << RUN_GOAL | 1U << RUN_MEMO,
    1U << RUN_PEGS | 1U << RUN_FROM | 1U << RUN_TO,
    1U << RUN_DISKS | 1U << RUN_CALL,
};

static RunOptions without(TextPool *pool, const RunOptions *changes, unsigned options,
                          GPtrArray *names)
{
    RunOptions rest = {0};
    for (RunOption option = 0; option < RUN_OPTION_COUNT; option++) {
        if ((options >> option & 1U) == 0)
            rest.value[option] = changes->value[option];
        else if (changes->value[option] != NULL)
            strings_add(names, CONCAT(pool, "--", run_option_name(option)));
    }

    Dialect language = run_options_language(changes);
    if (language != DIALECT_NONE)
        rest.value[RUN_CODE_LANG] = code_language_name(language);
    return rest;
}

/* Gives the adapted lesson the run that has as many of the changes as its `when` allows. */
static bool concede(const Lesson *lesson, RunOptions changes, Lesson *adapted, GPtrArray *notes,
                    HanoiError *error)
{
    TextPool *pool = adapted->pool;
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (size_t i = 0; i < G_N_ELEMENTS(concessions); i++) {
        changes = without(pool, &changes, concessions[i], names);
        adapted->run = lesson_run_options(lesson, &changes);
        if (lesson_run_fit(adapted, error) != RUN_FITS)
            continue;

        const char *options = pool_list_strings(pool, names);
        strings_add(notes, SAY(pool, MSG_NOTE_LESSON_KEEPS_RUN, TYPED("path", lesson->path),
                               TEXT("options", options)));
        return true;
    }
    return false;
}

static bool choose_run(const Lesson *lesson, const RunOptions *changes, Lesson *adapted,
                       GPtrArray *notes, HanoiError *error)
{
    adapted->when = lesson->when;
    RunFit fit = RUN_FAILS;
    if (check_same_subject(lesson, &adapted->run, error))
        fit = lesson_run_fit(adapted, error);

    /* A Hanoi solver may be given to the whole course, also to the lessons that are not about one.
     */
    bool has_other_subject = changes->program != NULL && !run_options_have_pegs(&lesson->run);
    if (fit == RUN_IS_UNFIT || (has_other_subject && lesson->when != NULL))
        return concede(lesson, *changes, adapted, notes, error);
    return fit == RUN_FITS;
}

/* ---- Words that would not follow the run ---- */

static bool spells_out_run(Words words, const LessonStep *step)
{
    bool has_fixed_size =
        step->run.value[RUN_DISKS] != NULL || run_options_have_position(&step->run);
    for (HanoiLanguage language = HANOI_ENGLISH; language <= HANOI_CHINESE; language++) {
        const char *text = words_in(words, language);
        if (text == NULL)
            return false;

        if (text_names_a_fixed_peg(text))
            return true;
        if (!has_words(step->listing) && text_names_a_fixed_line(text))
            return true;
        if (!has_fixed_size && text_names_a_fixed_disk(text))
            return true;
    }
    return false;
}

static bool step_spells_out_run(const LessonStep *step)
{
    for (int i = 0; i < step->choice_count; i++)
        if (spells_out_run(step->choices[i].say, step) ||
            spells_out_run(step->choices[i].why, step))
            return true;

    return spells_out_run(step->title, step) || spells_out_run(step->say, step) ||
           spells_out_run(step->answer, step) || spells_out_run(step->why, step);
}

/* We cannot tell whether such words are true, or whether `run` was edited after they were typed. */
static void note_fixed_words(const Lesson *lesson, GPtrArray *notes)
{
    for (guint i = 0; i < lesson->written.steps->len; i++) {
        const LessonStep *step = &g_array_index(lesson->written.steps, LessonStep, i);
        if (step_spells_out_run(step))
            strings_add(notes, SAY(lesson->pool, MSG_NOTE_FIXED_WORDS, TYPED("path", lesson->path),
                                   NUMBER("line", step->line[KEY_SAY])));
    }
}

Lesson *lesson_adapt(const Lesson *lesson, const RunOptions *changes, GPtrArray *notes,
                     HanoiError *error)
{
    g_autoptr(Lesson) adapted = lesson_new(lesson->pool->text_options.language);
    copy_heading(adapted, lesson);
    adapted->run = lesson_run_options(lesson, changes);
    Dialect language = sample_language(lesson, changes);
    sample_adapt(lesson, adapted, language, &adapted->run);

    if (!run_options_are_empty(changes) && check_same_subject(lesson, &adapted->run, NULL)) {
        g_autoptr(Lesson) generated = generate_again(lesson, adapted);
        if (generated != NULL) {
            copy_heading(generated, lesson);
            g_ptr_array_extend(generated->samples, adapted->samples, NULL, NULL);
            return lesson_settle(generated, NULL, error) ? g_steal_pointer(&generated) : NULL;
        }
    }

    if (!choose_run(lesson, changes, adapted, notes, error))
        return NULL;

    GArray *steps = adapted->written.steps;
    g_array_append_vals(steps, lesson->written.steps->data, lesson->written.steps->len);
    for (guint i = 0; i < steps->len; i++) {
        LessonStep *step = &g_array_index(steps, LessonStep, i);
        sample_adapt(lesson, adapted, language, &step->run);
        sample_adapt(lesson, adapted, language, &step->beside);
    }

    if (lesson->format == PLAIN_FORMAT)
        adapt_plain_steps(lesson, adapted, notes);
    else
        note_fixed_words(adapted, notes);

    if (!lesson_settle(adapted, notes, error))
        return NULL;
    return g_steal_pointer(&adapted);
}
