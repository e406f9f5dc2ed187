/* Judges each text of a format 1 lesson by what it mentions, and by what has changed. */
#include "course/lessons/adapt_plain.h"

#include <string.h>

#include "course/lessons/lesson_cursor.h"
#include "course/lessons/mentions.h"
#include "hanoi/explain/explain.h"

/* How the new run of a step differs from its old one. */
typedef struct {
    bool code;    /* another solver or program makes it */
    bool steps;   /* even with as many disks, it would take other steps */
    bool numbers; /* either of those, or it has another size */
} Change;

typedef struct {
    Lesson *adapted;
    GPtrArray *notes;
    bool is_solved; /* the new lesson's own run */

    /* Where the last step that was kept leaves a reader. */
    Run last_run;
    Count last_step;

    /* The step in hand. */
    LessonCursor old, new;
    Change change;
    bool lost_words;
} Adapter;

static bool is_solved(const LessonCursor *place)
{
    return trace_outcome(place->trace) == HANOI_SOLVED;
}

static bool totals_agree(const Trace *a, const Trace *b)
{
    return memcmp(a->root->total, b->root->total, sizeof a->root->total) == 0 &&
           a->root->depth == b->root->depth && trace_outcome(a) == trace_outcome(b);
}

/* Whether the old run, at the new one's size, has the same totals as the new one. */
static bool takes_same_steps(const LessonCursor *old, const LessonCursor *new)
{
    if (!run_has_pegs(&old->run))
        return totals_agree(old->trace, new->trace);

    Run resized = old->run;
    if (!run_resize(&resized, new->run.puzzle.disks))
        return false;

    g_autoptr(Trace) trace = run_record(&resized, NULL);
    return trace != NULL && totals_agree(trace, new->trace);
}

static Change change_between(const LessonCursor *old, const LessonCursor *new)
{
    Change change;
    change.code = old->run.solver != new->run.solver || old->run.program != new->run.program ||
                  old->run.runnable != new->run.runnable ||
                  old->run.code_language != new->run.code_language;
    change.steps = !takes_same_steps(old, new);
    change.numbers = change.code || change.steps || old->run.puzzle.disks != new->run.puzzle.disks;
    return change;
}

static bool shows_the_run(const LessonStep *step)
{
    return step_panes(step) != 0;
}

/* Whether a text of this step is still safe to say of the new run. */
static bool text_holds(const Adapter *adapter, const LessonStep *step, const char *text)
{
    const Trace *old = adapter->old.trace;
    const Trace *new = adapter->new.trace;
    if (text == NULL)
        return true;

    bool has_pegs = trace_has_pegs(old);
    if (has_pegs && text_names_a_peg(text, trace_puzzle(old)))
        return false;
    if (adapter->change.numbers && text_names_a_number(text))
        return false;
    if (adapter->change.code && has_pegs &&
        text_names_code(text, old->root->frame->function, new->root->frame->function))
        return false;

    /* Words beside a picture of the run describe it, whatever they name. */
    return !adapter->change.steps || !shows_the_run(step);
}

static bool words_hold(const Adapter *adapter, const LessonStep *step, Words words)
{
    return text_holds(adapter, step, words.any) &&
           text_holds(adapter, step, words.in[HANOI_ENGLISH]) &&
           text_holds(adapter, step, words.in[HANOI_CHINESE]);
}

static void add_note(Adapter *adapter, Message message, int line)
{
    const Lesson *adapted = adapter->adapted;
    const char *note =
        SAY(adapted->pool, message, TYPED("path", adapted->path), NUMBER("line", line));
    strings_add(adapter->notes, note);
}

static void leave_out(Adapter *adapter, Words *words, Message message, int line)
{
    if (!has_words(*words))
        return;

    *words = (Words){0};
    adapter->lost_words = true;
    add_note(adapter, message, line);
}

/* Words are left out if they may not hold. A step about a call gets ours in their place. */
static void adapt_words(Adapter *adapter, LessonStep *step)
{
    if (!words_hold(adapter, step, step->title))
        leave_out(adapter, &step->title, MSG_NOTE_TEXT_LEFT_OUT, step->line[KEY_TITLE]);
    if (!words_hold(adapter, step, step->why))
        leave_out(adapter, &step->why, MSG_NOTE_TEXT_LEFT_OUT, step->line[KEY_WHY]);

    /* A teacher's say speaks of the listing beside it, and so goes if that does. */
    bool listing_holds = words_hold(adapter, step, step->listing);
    bool say_holds = listing_holds && words_hold(adapter, step, step->say);
    if (!say_holds) {
        bool explains_a_call = step_has_frame(step) && step->ask == NULL;
        Message message = explains_a_call ? MSG_NOTE_TEXT_REPLACED : MSG_NOTE_TEXT_LEFT_OUT;
        leave_out(adapter, &step->say, message, step->line[KEY_SAY]);

        Narrator narrator = {.pool = adapter->adapted->pool, .trace = adapter->new.trace};
        if (explains_a_call)
            step->say.any = explain_step(&narrator, cursor_step(adapter->new.cursor));
    }

    if (!listing_holds) {
        leave_out(adapter, &step->listing, MSG_NOTE_TEXT_LEFT_OUT, step->line[KEY_LISTING]);
        if (step->ask != NULL && !shows_the_run(step))
            step->show = 0; /* so that the question has the code instead */
    }
}

static bool question_holds(const Adapter *adapter, const LessonStep *step)
{
    for (int i = 0; i < step->choice_count; i++) {
        const Choice *choice = &step->choices[i];
        if (!words_hold(adapter, step, choice->say) || !words_hold(adapter, step, choice->why))
            return false;
    }

    return words_hold(adapter, step, step->say) && words_hold(adapter, step, step->answer) &&
           words_hold(adapter, step, step->why) && words_hold(adapter, step, step->listing) &&
           words_hold(adapter, step, step->title);
}

/* Goes to the step's moment in the new lesson. False if it has none. */
static bool visit_new(Adapter *adapter, const LessonStep *step)
{
    LessonCursor *new = &adapter->new;
    if (!lesson_cursor_visit(new, step, NULL))
        return false;
    if (run_has_pegs(&new->run) != run_has_pegs(&adapter->old.run))
        return false;

    /* A step with no position stays where the last one was, which may have been left out. */
    if (step->at == NULL) {
        bool is_same_run = run_equal(&new->run, &adapter->last_run);
        cursor_seek(new->cursor, UNIT_STEPS, is_same_run ? adapter->last_step : 0);
    }

    /* A program makes its own first call, and so fails a step that sets other ends. */
    bool should_be_solved = adapter->is_solved && is_solved(&adapter->old);
    return is_solved(new) || !should_be_solved;
}

/* If there is nothing to ask at its position, it is drawn afresh from anywhere in the run. */
static bool place_question(Adapter *adapter, LessonStep *step)
{
    TextPool *pool = adapter->adapted->pool;
    if (visit_new(adapter, step)) {
        g_autoptr(Question) there = lesson_cursor_question(&adapter->new, step, pool);
        if (there != NULL)
            return true;
    }

    step->at = NULL;
    step->has_swap = false;
    memset(step->frame, 0, sizeof step->frame);
    if (!visit_new(adapter, step))
        return false;

    g_autoptr(Question) elsewhere = lesson_cursor_pose(&adapter->new, step, pool);
    return elsewhere != NULL;
}

typedef enum { BESIDE_FAILS, BESIDE_SAME_PUZZLE, BESIDE_OTHER_PUZZLE } Beside;

/* How a step's second run compares with its first. */
static Beside compare_beside(const LessonCursor *place, const LessonStep *step)
{
    g_auto(LessonCursor) other = {.lesson = place->lesson};
    LessonStep beside = step_beside(place->lesson, step);
    if (!lesson_cursor_visit(&other, &beside, NULL))
        return BESIDE_FAILS;
    if (run_has_pegs(&other.run) && puzzle_equal(&other.run.puzzle, &place->run.puzzle))
        return BESIDE_SAME_PUZZLE;
    return BESIDE_OTHER_PUZZLE;
}

/* Two runs that were compared on one puzzle still are, though a program brings its own pegs. */
static bool adapt_beside(Adapter *adapter, LessonStep *step)
{
    Beside before = compare_beside(&adapter->old, step);
    Beside after = compare_beside(&adapter->new, step);
    if (before != BESIDE_SAME_PUZZLE || after == BESIDE_SAME_PUZZLE)
        return after != BESIDE_FAILS;

    RunOptions own = run_describe(adapter->adapted->pool, &adapter->new.run);
    for (RunOption option = RUN_PEGS; option <= RUN_TO; option++)
        step->beside.value[option] = own.value[option];
    return compare_beside(&adapter->new, step) == BESIDE_SAME_PUZZLE;
}

static bool is_blank(const LessonStep *step)
{
    return step->ask == NULL && !shows_the_run(step) && !has_words(step->say) &&
           !has_words(step->listing);
}

static bool is_same_moment(const LessonCursor *a, const LessonCursor *b)
{
    return run_equal(&a->run, &b->run) &&
           a->cursor->done[UNIT_STEPS] == b->cursor->done[UNIT_STEPS];
}

/* False if the step has no place in the new run. */
static bool adapt_step(Adapter *adapter, LessonStep *step)
{
    bool is_placed = visit_new(adapter, step);
    if (is_placed && is_same_moment(&adapter->old, &adapter->new))
        return true;

    bool is_authored = step->ask != NULL && step->ask->is_authored;
    if (step->ask != NULL && !is_authored)
        is_placed = place_question(adapter, step);
    if (!is_placed)
        return false;

    if (step_has_frame(step) || step->has_swap) {
        if (adapter->new.cursor->depth == 0)
            return false;
        step_describe_frame(adapter->adapted, step, adapter->new.cursor);
        step_describe_swap(step, adapter->new.cursor);
    }
    if (step->has_beside && !adapt_beside(adapter, step))
        return false;

    /* A teacher's own question stands or falls as a whole. */
    adapter->change = change_between(&adapter->old, &adapter->new);
    if (is_authored)
        return question_holds(adapter, step);

    adapt_words(adapter, step);
    return !is_blank(step);
}

static void adapt_steps(Adapter *adapter, const Lesson *lesson)
{
    TextPool *pool = adapter->adapted->pool;
    g_autoptr(GPtrArray) to_write = g_ptr_array_new(); /* the numbers of steps that lost words */
    adapter->is_solved = is_solved(&adapter->new);

    g_autoptr(GArray) all = adapter->adapted->written.steps;
    GArray *kept = g_array_new(FALSE, FALSE, sizeof(LessonStep));
    adapter->adapted->written.steps = kept;

    for (guint i = 0; i < all->len; i++) {
        LessonStep step = g_array_index(all, LessonStep, i);
        adapter->lost_words = false;
        lesson_cursor_visit(&adapter->old, lesson_step(lesson, (int)i), NULL);
        lesson_keep_to_c(adapter->adapted, &step.run);
        lesson_keep_to_c(adapter->adapted, &step.beside);
        if (!adapt_step(adapter, &step)) {
            add_note(adapter, MSG_NOTE_STEP_LEFT_OUT, step.line[KEY_AT]);
            continue;
        }

        g_array_append_val(kept, step);
        adapter->last_run = adapter->new.run;
        adapter->last_step = adapter->new.cursor->done[UNIT_STEPS];
        if (adapter->lost_words)
            strings_add(to_write, pool_count(pool, kept->len));
    }

    if (to_write->len > 0) {
        const char *steps = pool_list_strings(pool, to_write);
        const char *note =
            SAY(pool, MSG_NOTE_STEPS_TO_WRITE, COUNT("count", to_write->len), TEXT("steps", steps));
        strings_add(adapter->notes, note);
    }
}

void adapt_plain_steps(const Lesson *lesson, Lesson *adapted, GPtrArray *notes)
{
    Adapter adapter = {
        .adapted = adapted, .notes = notes, .old.lesson = lesson, .new.lesson = adapted};

    /* A step that changes nothing is about a lesson's own run. */
    const LessonStep plain_step = {0};
    lesson_cursor_visit(&adapter.old, &plain_step, NULL);
    if (lesson_cursor_visit(&adapter.new, &plain_step, NULL))
        adapt_steps(&adapter, lesson);

    lesson_cursor_end(&adapter.old);
    lesson_cursor_end(&adapter.new);
}
