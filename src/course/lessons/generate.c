/*
 * Makes a lesson out of a run: the task, the roles, a step for each call, and a conclusion. Its
 * words are written with placeholders, so that a teacher can edit both them and the run.
 */
#include "course/lessons/lesson.h"
#include "course/lessons/settle.h"
#include "course/placeholders/call_path.h"
#include "course/placeholders/shape.h"

#define EXPLANATION "{explanation}"

/* The braces of such a message are the lesson's placeholders, and so must stay. */
static const char *as_written(const Lesson *lesson, Message message)
{
    return message_catalogue[message][lesson->pool->text_options.language];
}

static void add_step(Lesson *lesson, LessonStep step)
{
    g_array_append_val(lesson->written.steps, step);
}

static void add_ending(Lesson *lesson, const char *moral)
{
    bool needs_space = g_ascii_isalpha(*moral);
    const char *text = CONCAT(lesson->pool, "{outcome}", needs_space ? " " : "", moral);
    add_step(lesson, (LessonStep){.at = "end", .say.any = text});
}

/* A step that explains what the cursor has just done, and gives its position in this unit. */
static LessonStep explained_step(const Lesson *lesson, const Cursor *cursor, Unit unit)
{
    const char *at = position_text(lesson->pool, (Position){unit, cursor->done[unit]});
    return (LessonStep){.at = at, .say.any = EXPLANATION};
}

/* In the usual recursion, a call is the root, a first call or a second one. A run of another size
 * may not have it, so its step says when it applies. */
static void word_usual_call(Lesson *lesson, const Cursor *cursor, LessonStep *step)
{
    TextPool *pool = lesson->pool;
    step->at = pool_keep(pool, path_to(cursor));
    if (cursor->depth == 1) {
        step->say.any = as_written(lesson, MSG_LESSON_ROOT_CALL);
        return;
    }

    bool has_disks = frame_roles(cursor_frame(cursor))->disks > 0;
    step->when = CONCAT(pool, step->at, has_disks ? ".n > 0" : ".n = 0");
    if (has_disks) {
        bool is_first = g_str_has_suffix(step->at, "first");
        step->say.any =
            as_written(lesson, is_first ? MSG_LESSON_FIRST_CALL : MSG_LESSON_SECOND_CALL);
    }
}

static void add_call(Lesson *lesson, const Cursor *cursor, bool is_usual)
{
    LessonStep step = explained_step(lesson, cursor, UNIT_CALLS);
    step_describe_swap(&step, cursor);
    if (is_usual)
        word_usual_call(lesson, cursor, &step);
    add_step(lesson, step);
}

/* A small run is explained in full. Of a larger one, each distinct call is explained once. */
static void add_calls(Lesson *lesson, Cursor *cursor, bool is_usual)
{
    bool is_small = cursor->trace->root->total[UNIT_CALLS] <= MAX_CALLS_EXPLAINED_IN_FULL;
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);

    while (cursor_forward(cursor)) {
        Step step = cursor_step(cursor);
        if (step.kind == STEP_CALL) {
            bool is_new = g_hash_table_add(seen, (void *)step_frame_after(step));
            if (is_new || is_small)
                add_call(lesson, cursor, is_usual);
            else
                cursor_finish_call(cursor); /* all the calls inside it have been seen too */
        } else if (step.kind == STEP_REBIND) {
            bool has_disks = frame_roles(step_frame_after(step))->disks > 0;
            if (has_disks && is_small)
                add_step(lesson, explained_step(lesson, cursor, UNIT_STEPS));
        }
    }
}

static void write_about_pegs(Lesson *lesson, Cursor *cursor)
{
    bool is_usual = trace_is_usual(cursor->trace);
    if (is_usual)
        lesson->when = "usual";

    lesson->written.title.any = as_written(lesson, MSG_LESSON_TITLE);
    add_step(lesson, (LessonStep){.at = "start", .say.any = EXPLANATION});
    add_step(lesson,
             (LessonStep){.at = "start", .say.any = as_written(lesson, MSG_LESSON_ROLE_NAMES)});
    add_calls(lesson, cursor, is_usual);
    add_ending(lesson, as_written(lesson, MSG_LESSON_MORAL));
}

/* Without pegs, what a call prints and returns is explained too. A run with very many distinct
 * calls is explained only as far as a class could follow. */
static void add_calls_and_results(Lesson *lesson, Cursor *cursor)
{
    enum { MOST_CALLS_IN_FULL = 25, MOST_STEPS = 200 };
    bool is_small = cursor->trace->root->total[UNIT_CALLS] <= MOST_CALLS_IN_FULL;
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);

    while (lesson->written.steps->len < MOST_STEPS && cursor_forward(cursor)) {
        bool is_call = cursor_step(cursor).kind == STEP_CALL;
        bool is_repeat = is_call && !g_hash_table_add(seen, (void *)cursor_level(cursor)->node);
        if (is_repeat && !is_small)
            cursor_finish_call(cursor); /* only its result is news */

        Unit unit = cursor_step(cursor).kind == STEP_CALL ? UNIT_CALLS : UNIT_STEPS;
        if (unit == UNIT_STEPS && cursor_at_end(cursor))
            break;

        /* The run may be edited into a shorter one. */
        LessonStep explained = explained_step(lesson, cursor, unit);
        explained.when = pool_printf(lesson->pool, "%ss >= %s", unit_keyword(unit),
                                     pool_count(lesson->pool, cursor->done[unit]));
        add_step(lesson, explained);
    }
}

static void write_about_call(Lesson *lesson, Cursor *cursor)
{
    lesson->written.title.any = as_written(lesson, MSG_LESSON_ANY_TITLE);
    add_step(lesson, (LessonStep){.at = "start", .say.any = EXPLANATION});
    add_step(lesson,
             (LessonStep){.at = "start", .say.any = as_written(lesson, MSG_LESSON_ANY_FRAMES)});
    add_calls_and_results(lesson, cursor);

    const Node *root = cursor->trace->root;
    bool has_moral = !root->is_cut && !root->throws && !node_is_base(root);
    add_ending(lesson, has_moral ? as_written(lesson, MSG_LESSON_ANY_MORAL) : "");
}

Lesson *lesson_write_about(const Run *run, const Trace *trace, HanoiLanguage language)
{
    Lesson *lesson = lesson_new(language);
    lesson->path = "";
    lesson->run = run_describe(lesson->pool, run);

    g_autoptr(Cursor) cursor = cursor_new(trace);
    if (trace_has_pegs(trace))
        write_about_pegs(lesson, cursor);
    else
        write_about_call(lesson, cursor);
    return lesson;
}

Lesson *lesson_generate(const Run *run, const Trace *trace, HanoiLanguage language)
{
    Lesson *lesson = lesson_write_about(run, trace, language);

    /* What a program does may change from run to run, and then a step could lose its place. */
    g_autoptr(GPtrArray) unused_notes = g_ptr_array_new();
    lesson_settle(lesson, unused_notes, NULL);
    return lesson;
}
