/* Carries a lesson over to another run. The result may point into the original's strings. */
#include <string.h>

#include "course/lessons/claims.h"
#include "course/lessons/lesson_cursor.h"

/* How the new run of a step differs from its old one. */
typedef struct {
    bool code;
    bool numbers;
    bool course; /* even with as many disks, it would take other steps */
} Change;

typedef struct {
    Lesson *adapted;
    LessonCursor old, new;
    Change change;
    bool is_solved; /* the new lesson's own run */
    Run last_run;   /* where the last step that was kept leaves a reader */
    Count last_step;
    bool lost_words; /* the step in hand */
    GPtrArray *notes;
} Adapter;

static bool is_solved(const LessonCursor *lesson_cursor)
{
    return trace_outcome(lesson_cursor->trace) == HANOI_SOLVED;
}

static bool totals_agree(const Trace *a, const Trace *b)
{
    return memcmp(a->root->total, b->root->total, sizeof a->root->total) == 0 &&
           a->root->depth == b->root->depth && trace_outcome(a) == trace_outcome(b);
}

static Change change_between(const LessonCursor *old, const LessonCursor *new)
{
    Change change = {.code = old->run.solver != new->run.solver ||
                             old->run.program != new->run.program};
    Run resized = old->run;
    g_autoptr(Trace) alike =
        run_resize(&resized, new->run.puzzle.disks) ? run_record(&resized, NULL) : NULL;
    change.course = alike == NULL || !totals_agree(alike, new->trace);
    change.numbers = change.code || change.course || old->run.puzzle.disks != new->run.puzzle.disks;
    return change;
}

static bool shows_the_run(const LessonStep *step)
{
    return step_panes(step) != 0;
}

/* Words beside an exhibit describe it, whatever they name. */
static bool text_holds(const Adapter *adapter, const LessonStep *step, const char *text)
{
    const Trace *old = adapter->old.trace;
    const Change *change = &adapter->change;
    if (text == NULL)
        return true;
    if (text_names_a_peg(text, trace_puzzle(old)) ||
        (change->numbers && text_names_a_number(text)) || (change->course && shows_the_run(step)))
        return false;
    return !change->code || !text_names_code(text, old->root->frame->function,
                                             adapter->new.trace->root->frame->function);
}

static bool words_hold(const Adapter *adapter, const LessonStep *step, Words words)
{
    return text_holds(adapter, step, words.any) &&
           text_holds(adapter, step, words.in[HANOI_ENGLISH]) &&
           text_holds(adapter, step, words.in[HANOI_CHINESE]);
}

static const char *generated(TextPool *pool, const LessonCursor *lesson_cursor, Remark remark)
{
    return lesson_remark(&(Narrator){.pool = pool, .trace = lesson_cursor->trace},
                         lesson_cursor->cursor, remark);
}

/* Which of our own remarks this text is, in either language; REMARK_COUNT if it is a teacher's. */
static Remark recognise(const LessonCursor *lesson_cursor, const char *text)
{
    for (HanoiLanguage language = HANOI_ENGLISH; language <= HANOI_CHINESE; language++) {
        g_autoptr(TextPool) pool = pool_new((TextOptions){.language = language});
        for (Remark remark = 0; remark < REMARK_COUNT; remark++)
            if (g_strcmp0(text, generated(pool, lesson_cursor, remark)) == 0)
                return remark;
    }
    return REMARK_COUNT;
}

static void note(Adapter *adapter, Message message, int line)
{
    strings_add(adapter->notes, SAY(adapter->adapted->pool, message,
                                    TYPED("path", adapter->adapted->path), NUMBER("line", line)));
}

static void leave_out(Adapter *adapter, Words *words, Message message, int line)
{
    if (words_in(*words, HANOI_ENGLISH) == NULL)
        return;
    *words = (Words){0};
    adapter->lost_words = true;
    note(adapter, message, line);
}

/* A teacher's say speaks of the listing beside it, and so goes if that does. */
static void adapt_words(Adapter *adapter, LessonStep *step)
{
    Remark remark = recognise(&adapter->old, step->say.any);
    bool listing_holds = words_hold(adapter, step, step->listing);
    bool say_holds = listing_holds && words_hold(adapter, step, step->say);
    if (!words_hold(adapter, step, step->why))
        leave_out(adapter, &step->why, MSG_NOTE_TEXT_LEFT_OUT, step->line[KEY_WHY]);
    if (remark == REMARK_COUNT && !say_holds) {
        bool can_replace = step_has_frame(step) && step->ask == NULL;
        leave_out(adapter, &step->say,
                  can_replace ? MSG_NOTE_TEXT_REPLACED : MSG_NOTE_TEXT_LEFT_OUT,
                  step->line[KEY_SAY]);
        remark = can_replace ? REMARK_STEP : REMARK_COUNT;
    }
    if (remark != REMARK_COUNT)
        step->say = (Words){.any = generated(adapter->adapted->pool, &adapter->new, remark)};
    if (!listing_holds)
        leave_out(adapter, &step->listing, MSG_NOTE_TEXT_LEFT_OUT, step->line[KEY_LISTING]);
    if (!listing_holds && step->ask != NULL && !shows_the_run(step))
        step->show = 0; /* so that the question has the code instead */
}

static bool question_holds(const Adapter *adapter, const LessonStep *step)
{
    for (int i = 0; i < step->choice_count; i++)
        if (!words_hold(adapter, step, step->choices[i].say) ||
            !words_hold(adapter, step, step->choices[i].why))
            return false;
    return words_hold(adapter, step, step->say) && words_hold(adapter, step, step->answer) &&
           words_hold(adapter, step, step->why) && words_hold(adapter, step, step->listing);
}

/* A step with no position stays where the last one was, which may have been left out. */
static bool place(Adapter *adapter, const LessonStep *step)
{
    LessonCursor *lesson_cursor = &adapter->new;
    if (!lesson_cursor_visit(lesson_cursor, step, NULL))
        return false;
    if (step->at == NULL)
        cursor_seek(lesson_cursor->cursor, UNIT_STEPS,
                    run_equal(&lesson_cursor->run, &adapter->last_run) ? adapter->last_step : 0);
    /* A program makes its own first call, and so fails a step that sets other ends. */
    return is_solved(lesson_cursor) || !adapter->is_solved || !is_solved(&adapter->old);
}

/* If there is nothing to ask at its position, it is drawn afresh from anywhere in the run. */
static bool place_question(Adapter *adapter, LessonStep *step)
{
    TextPool *pool = adapter->adapted->pool;
    g_autoptr(Question) there =
        place(adapter, step) ? lesson_cursor_question(&adapter->new, step, pool) : NULL;
    if (there != NULL)
        return true;
    step->at = NULL;
    step->has_swap = false;
    memset(step->frame, 0, sizeof step->frame);
    g_autoptr(Question) elsewhere =
        place(adapter, step) ? lesson_cursor_pose(&adapter->new, step, pool) : NULL;
    return elsewhere != NULL;
}

static bool beside_has_same_puzzle(const LessonCursor *lesson_cursor, const LessonStep *step,
                                   bool *is_there)
{
    g_auto(LessonCursor) other = {.lesson = lesson_cursor->lesson};
    LessonStep beside = step_beside(lesson_cursor->lesson, step);
    *is_there = lesson_cursor_visit(&other, &beside, NULL);
    return *is_there && puzzle_equal(&other.run.puzzle, &lesson_cursor->run.puzzle);
}

/* Two runs that were compared on one puzzle still are, though a program brings its own pegs. */
static bool adapt_beside(Adapter *adapter, LessonStep *step)
{
    bool is_there = false;
    bool had_same_puzzle = beside_has_same_puzzle(&adapter->old, step, &is_there);
    if (beside_has_same_puzzle(&adapter->new, step, &is_there) || !had_same_puzzle)
        return is_there;
    RunOptions own = run_describe(adapter->adapted->pool, &adapter->new.run);
    for (RunOption option = RUN_PEGS; option <= RUN_TO; option++)
        step->beside.value[option] = own.value[option];
    return beside_has_same_puzzle(&adapter->new, step, &is_there);
}

static bool is_blank(const LessonStep *step)
{
    return step->ask == NULL && !shows_the_run(step) &&
           words_in(step->say, HANOI_ENGLISH) == NULL &&
           words_in(step->listing, HANOI_ENGLISH) == NULL;
}

/* False if the step has no place in the new run. */
static bool adapt_step(Adapter *adapter, LessonStep *step)
{
    LessonCursor *lesson_cursor = &adapter->new;
    bool is_placed = place(adapter, step);
    bool is_authored = step->ask != NULL && step->ask->is_authored;
    if (is_placed && run_equal(&adapter->old.run, &lesson_cursor->run) &&
        lesson_cursor->cursor->done[UNIT_STEPS] == adapter->old.cursor->done[UNIT_STEPS])
        return true;
    if (step->ask != NULL && !is_authored)
        is_placed = place_question(adapter, step);
    bool describes = step_has_frame(step) || step->has_swap;
    if (!is_placed || (describes && lesson_cursor->cursor->depth == 0) ||
        (step->has_beside && !adapt_beside(adapter, step)))
        return false;
    if (describes)
        step_describe(adapter->adapted, step, lesson_cursor->cursor);
    adapter->change = change_between(&adapter->old, lesson_cursor);
    if (is_authored)
        return question_holds(adapter, step);
    adapt_words(adapter, step);
    return !is_blank(step);
}

static void adapt_steps(Adapter *adapter, const Lesson *lesson)
{
    TextPool *pool = adapter->adapted->pool;
    g_autoptr(GPtrArray) to_write = g_ptr_array_new();
    adapter->is_solved = is_solved(&adapter->new);
    for (int i = 0; i < lesson_length(lesson); i++) {
        LessonStep step = *lesson_step(lesson, i);
        adapter->lost_words = false;
        lesson_cursor_visit(&adapter->old, &step, NULL);
        if (!adapt_step(adapter, &step)) {
            note(adapter, MSG_NOTE_STEP_LEFT_OUT, step.line[KEY_AT]);
            continue;
        }
        g_array_append_val(adapter->adapted->steps, step);
        adapter->last_run = adapter->new.run;
        adapter->last_step = adapter->new.cursor->done[UNIT_STEPS];
        if (adapter->lost_words)
            strings_add(to_write, pool_count(pool, adapter->adapted->steps->len));
    }
    if (to_write->len > 0)
        strings_add(adapter->notes,
                    SAY(pool, MSG_NOTE_STEPS_TO_WRITE, COUNT("count", to_write->len),
                        TEXT("steps", pool_list(pool, (const char *const *)to_write->pdata,
                                                (int)to_write->len))));
}

/* A lesson that is all ours is made anew, since another run has other calls to explain. */
static bool generate_again(Adapter *adapter, const Lesson *lesson)
{
    for (HanoiLanguage language = HANOI_ENGLISH; language <= HANOI_CHINESE; language++) {
        g_autoptr(Lesson) ours = lesson_generate(&adapter->old.run, adapter->old.trace, language);
        if (lesson_steps_equal(lesson, ours)) {
            lesson_free(adapter->adapted);
            adapter->adapted = lesson_generate(&adapter->new.run, adapter->new.trace, language);
            return true;
        }
    }
    return false;
}

static void copy_heading(Lesson *adapted, const Lesson *lesson)
{
    adapted->path = lesson->path;
    adapted->title = lesson->title;
    adapted->summary = lesson->summary;
    g_ptr_array_extend(adapted->samples, lesson->samples, NULL, NULL);
}

Lesson *lesson_adapt(const Lesson *lesson, const RunOptions *changes, GPtrArray *notes,
                     HanoiError *error)
{
    Lesson *adapted = lesson_new(lesson->pool->text_options.language);
    copy_heading(adapted, lesson);
    adapted->run = run_options_overlay(lesson->pool, lesson->run, changes);
    Adapter adapter = {
        .adapted = adapted, .old.lesson = lesson, .new.lesson = adapted, .notes = notes};

    if (!lesson_cursor_visit(&adapter.old, &(LessonStep){0}, error) ||
        !lesson_cursor_visit(&adapter.new, &(LessonStep){0}, error))
        g_clear_pointer(&adapter.adapted, lesson_free);
    else if (!run_equal(&adapter.old.run, &adapter.new.run) && generate_again(&adapter, lesson))
        copy_heading(adapter.adapted, lesson);
    else
        adapt_steps(&adapter, lesson);
    lesson_cursor_end(&adapter.old);
    lesson_cursor_end(&adapter.new);
    return adapter.adapted;
}
