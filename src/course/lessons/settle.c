/* Goes through the written steps, and makes of each the step that a reader gets. */
#include "course/lessons/settle.h"

#include <string.h>

#include "course/lessons/fill_words.h"
#include "course/lessons/lesson_cursor.h"
#include "course/placeholders/call_path.h"
#include "course/placeholders/formula.h"
#include "messages/error.h"

typedef struct {
    Lesson *lesson;
    TextPool *scratch;
    bool is_adapted; /* its run is not the one that its file gives */

    LessonCursor own;   /* the start of the lesson's own run */
    LessonCursor trial; /* the step in hand */
    LessonCursor last;  /* where the last step that was kept leaves a reader */
    LessonCursor beside;
} Settler;

static void settler_end(Settler *settler)
{
    lesson_cursor_end(&settler->own);
    lesson_cursor_end(&settler->trial);
    lesson_cursor_end(&settler->last);
    lesson_cursor_end(&settler->beside);
    pool_free(settler->scratch);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Settler, settler_end)

static Filling filling_for(const Settler *settler, const LessonCursor *place)
{
    return (Filling){.lesson = settler->lesson, .place = place, .own = &settler->own};
}

/* ---- A step's run and moment ---- */

static bool asks_for_our_solver(const RunOptions *run)
{
    bool implies_solver = run_options_have_position(run) || run->value[RUN_FORBID] != NULL;
    return run->value[RUN_CODE] == NULL && (run->value[RUN_SOLVER] != NULL || implies_solver);
}

/* A step that turns from a user's program to a solver of ours stays on that program's pegs. */
static void keep_pegs_of_program(const Settler *settler, RunOptions *run)
{
    if (!run_has_own_solver(&settler->own.run) || !asks_for_our_solver(run))
        return;

    const char **value = run->value;
    if (value[RUN_SOLVER] == NULL)
        value[RUN_SOLVER] = (value[RUN_FORBID] != NULL ? restricted_solver : shortest_solver).name;
    if (value[RUN_PEGS] != NULL || strcmp(value[RUN_SOLVER], frame_stewart_solver.name) == 0)
        return;

    RunOptions own = run_describe(settler->lesson->pool, &settler->own.run);
    value[RUN_PEGS] = own.value[RUN_PEGS];
    if (value[RUN_FROM] == NULL && value[RUN_START] == NULL)
        value[RUN_FROM] = own.value[RUN_FROM];
    if (value[RUN_TO] == NULL && value[RUN_GOAL] == NULL)
        value[RUN_TO] = own.value[RUN_TO];
}

/* Its placeholders are about the lesson's own run. */
static bool settle_run(const Settler *settler, RunOptions *run, HanoiError *error)
{
    if (settler->lesson->format == PLAIN_FORMAT) {
        lesson_keep_to_c(settler->lesson, run);
        return true;
    }

    Filling filling = filling_for(settler, &settler->own);
    for (RunOption option = RUN_DISKS; option < RUN_OPTION_COUNT; option++)
        if (!fill_setting(&filling, &run->value[option], error))
            return false;

    keep_pegs_of_program(settler, run);
    return true;
}

static bool test_when(Settler *settler, const char *when, bool *holds, HanoiError *error)
{
    *holds = true;
    if (when == NULL)
        return true;

    Subject own = subject_at(&settler->own, settler->scratch);
    Subject subject = subject_at(&settler->trial, settler->scratch);
    subject.lesson = &own;
    return formula_test(&subject, when, holds, error);
}

/* The cursor's place, as call:5 or move:4 if it is one of those. */
static const char *position_of(TextPool *pool, const Cursor *cursor)
{
    Unit unit = UNIT_STEPS;
    if (cursor_step(cursor).kind == STEP_CALL)
        unit = UNIT_CALLS;
    else if (cursor_step(cursor).kind == STEP_MOVE)
        unit = UNIT_MOVES;
    return position_text(pool, (Position){unit, cursor->done[unit]});
}

static bool go_to_moment(Settler *settler, LessonStep *step, HanoiError *error)
{
    LessonCursor *trial = &settler->trial;
    trial->failed_key = KEY_AT;
    if (step->at == NULL) {
        const LessonCursor *last = &settler->last;
        if (last->cursor != NULL && run_equal(&last->run, &trial->run))
            cursor_seek(trial->cursor, UNIT_STEPS, last->cursor->done[UNIT_STEPS]);
        return true;
    }

    Filling filling = filling_for(settler, trial);
    if (!fill_setting(&filling, &step->at, error))
        return false;

    if (position_is_path(step->at)) {
        if (!path_seek(trial->cursor, step->at))
            return FAIL(error, MSG_NO_SUCH_PATH, TYPED("typed", step->at));
        step->at = position_of(settler->lesson->pool, trial->cursor);
    }
    return lesson_cursor_visit(trial, step, error);
}

/* ---- What it says ---- */

static bool visit_beside(Settler *settler, LessonStep *step, HanoiError *error)
{
    settler->trial.failed_key = KEY_BESIDE;
    if (!settle_run(settler, &step->beside, error))
        return false;

    LessonStep other = step_beside(settler->lesson, step);
    return lesson_cursor_visit(&settler->beside, &other, error);
}

static bool says_the_same(const Choice *a, const Choice *b)
{
    for (HanoiLanguage language = HANOI_ENGLISH; language <= HANOI_CHINESE; language++)
        if (g_strcmp0(words_in(a->say, language), words_in(b->say, language)) == 0)
            return true;
    return false;
}

static bool settle_choices(Settler *settler, const Filling *filling, LessonStep *step,
                           HanoiError *error)
{
    int written = step->choice_count;
    step->choice_count = 0;
    for (int i = 0; i < written; i++) {
        Choice choice = step->choices[i];
        bool holds = true;
        if (!test_when(settler, choice.when, &holds, error))
            return false;
        if (!holds)
            continue;

        if (!fill_words(filling, &choice.say, error) || !fill_words(filling, &choice.why, error))
            return false;

        /* In some run, a wrong choice may turn out to be the right one. */
        for (int kept = 0; kept < step->choice_count; kept++)
            if (settler->lesson->format != PLAIN_FORMAT &&
                says_the_same(&step->choices[kept], &choice))
                return FAIL(error, MSG_CHOICES_ALIKE, NUMBER("number", i + 1));

        choice.when = NULL;
        step->choices[step->choice_count] = choice;
        step->choice_count++;
    }
    return true;
}

static bool settle_words(Settler *settler, LessonStep *step, HanoiError *error)
{
    Filling filling = filling_for(settler, &settler->trial);
    if (step->has_beside)
        filling.beside = &settler->beside;

    for (StepKey key = 0; key < STEP_KEYS; key++) {
        settler->trial.failed_key = key;
        Words *words = step_words(step, key);
        Filling of_key = filling;
        of_key.is_verbatim = key == KEY_LISTING;
        if (words != NULL && !fill_words(&of_key, words, error))
            return false;
    }

    settler->trial.failed_key = KEY_CHOICES;
    return settle_choices(settler, &filling, step, error);
}

/* ---- The steps ---- */

/* A step that points at a call by its path, or states its swap, is about that call's frame. */
static void describe_frame(Settler *settler, LessonStep *written, LessonStep *step)
{
    const Cursor *cursor = settler->trial.cursor;
    bool has_frame = cursor->depth > 0 && trace_has_pegs(cursor->trace);
    if (settler->lesson->format == PLAIN_FORMAT || !has_frame)
        return;

    bool has_path = written->at != NULL && position_is_path(written->at);
    if (!step_has_frame(written) && (has_path || written->has_swap))
        step_describe_frame(settler->lesson, step, cursor);

    /* One that the file spells out is checked against the file's run, and follows any other. */
    if (step_has_frame(written) && settler->is_adapted) {
        step_describe_frame(settler->lesson, written, cursor);
        step_describe_frame(settler->lesson, step, cursor);
    }
}

/* Adds the step to the lesson if its `when` holds. After a failure the trial has the key to blame.
 */
static bool settle_step(Settler *settler, LessonStep *written, HanoiError *error)
{
    LessonCursor *trial = &settler->trial;
    LessonStep step = *written;
    trial->failed_key = KEY_RUN;
    if (!settle_run(settler, &step.run, error))
        return false;
    if (!lesson_cursor_visit(trial, &(LessonStep){.run = step.run, .at = "start"}, error))
        return false;

    trial->failed_key = KEY_WHEN;
    bool holds = true;
    if (!test_when(settler, step.when, &holds, error))
        return false;
    if (!holds)
        return true;
    step.when = NULL;

    if (!go_to_moment(settler, &step, error))
        return false;
    describe_frame(settler, written, &step);
    if (step.has_beside && !visit_beside(settler, &step, error))
        return false;
    if (!settle_words(settler, &step, error) || !step_check(trial, &step, settler->scratch, error))
        return false;

    g_array_append_val(settler->lesson->steps, step);
    return lesson_cursor_visit(&settler->last, &step, error);
}

static bool settle_steps(Settler *settler, GPtrArray *notes, HanoiError *error)
{
    Lesson *lesson = settler->lesson;
    GArray *written = lesson->written.steps;
    guint index = 0;
    while (index < written->len) {
        pool_clear(settler->scratch);
        LessonStep *step = &g_array_index(written, LessonStep, index);
        HanoiError cause = {.language = lesson->pool->text_options.language};
        if (settle_step(settler, step, notes != NULL ? &cause : error)) {
            index++;
            continue;
        }

        int line = step->line[settler->trial.failed_key];
        if (notes == NULL)
            return error_locate(error, lesson->path, line);

        strings_add(notes, SAY(lesson->pool, MSG_NOTE_STEP_UNFIT, TYPED("path", lesson->path),
                               NUMBER("line", line), TEXT("cause", cause.message)));
        g_array_remove_index(written, index);
    }
    return true;
}

RunFit lesson_run_fit(const Lesson *lesson, HanoiError *error)
{
    /* A step that changes nothing is about the lesson's own run. */
    g_auto(LessonCursor) place = {.lesson = lesson};
    if (!lesson_cursor_visit(&place, &(LessonStep){0}, error))
        return RUN_FAILS;
    if (lesson->when == NULL)
        return RUN_FITS;

    g_autoptr(TextPool) pool = pool_new(lesson->pool->text_options);
    Subject subject = subject_at(&place, pool);
    bool holds = false;
    if (!formula_test(&subject, lesson->when, &holds, error))
        return RUN_FAILS;
    if (holds)
        return RUN_FITS;

    FAIL(error, MSG_RUN_IS_UNFIT, TYPED("when", lesson->when));
    return RUN_IS_UNFIT;
}

bool lesson_settle(Lesson *lesson, GPtrArray *notes, HanoiError *error)
{
    g_auto(Settler) settler = {
        .lesson = lesson,
        .scratch = pool_new(lesson->pool->text_options),
        .is_adapted = notes != NULL,
        .own.lesson = lesson,
        .trial.lesson = lesson,
        .last.lesson = lesson,
        .beside.lesson = lesson,
    };
    if (!lesson_cursor_visit(&settler.own, &(LessonStep){0}, error))
        return error_locate(error, lesson->path, lesson->run_line);

    /* Format 1 has no placeholders in these two. */
    lesson->title = lesson->written.title;
    lesson->summary = lesson->written.summary;
    Filling filling = filling_for(&settler, &settler.own);
    if (lesson->format != PLAIN_FORMAT) {
        if (!fill_words(&filling, &lesson->title, error) ||
            !fill_words(&filling, &lesson->summary, error))
            return error_locate(error, lesson->path, lesson->title_line);
    }
    return settle_steps(&settler, notes, error);
}
