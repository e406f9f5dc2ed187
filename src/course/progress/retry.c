/*
 * A student who has seen an answer learns nothing by typing it back. So we look for a question of
 * the same kind and length with another answer: between other pegs, of another call, with another
 * disk, or at another moment, in that order.
 */
#include "course/progress/retry.h"

#include <string.h>

#include "course/lessons/lesson_cursor.h"
#include "course/progress/reword.h"
#include "examples/example.h"

enum { MOST_DRAWS = 8, MOST_DISKS_ADDED = 2, MOST_MOMENTS = 40 };

typedef struct {
    TextPool *pool;     /* the new lesson's */
    LessonCursor trial; /* visits each step that is considered */
    LessonStep plain;   /* the missed step, with only what makes its question */
    const Run *run;     /* its run, */
    int line_count;     /* and its length */
    GHashTable *seen;   /* the signatures of its question, and of those that were found */
    GArray *found;      /* of LessonStep */
} Search;

static const char *position_of_step(TextPool *pool, Count step)
{
    return pool_printf(pool, "%s:%s", unit_keyword(UNIT_STEPS), pool_count(pool, step));
}

static void consider(Search *search, LessonStep step)
{
    if (!lesson_cursor_visit(&search->trial, &step, NULL))
        return;

    g_autoptr(TextPool) scratch = pool_new((TextOptions){0});
    g_autoptr(Question) question = lesson_cursor_question(&search->trial, &step, scratch);
    if (question == NULL)
        return;
    if (!step.ask->varies_code && question_line_count(question) != search->line_count)
        return;

    if (g_hash_table_add(search->seen, g_strdup(question_signature(question))))
        g_array_append_val(search->found, step);
}

static void try_other_pegs(Search *search)
{
    const Puzzle *puzzle = &search->run->puzzle;
    for (HanoiPeg from = 0; from < puzzle->pegs; from++) {
        for (HanoiPeg to = 0; to < puzzle->pegs; to++) {
            Run run = *search->run;
            if (!puzzle_is_towers(puzzle) || !run_set_ends(&run, from, to))
                continue;

            LessonStep step = search->plain;
            step.run.value[RUN_FROM] = pool_printf(search->pool, "%s", puzzle->names[from]);
            step.run.value[RUN_TO] = pool_printf(search->pool, "%s", puzzle->names[to]);
            consider(search, step);
        }
    }
}

static void try_other_calls(Search *search)
{
    Random random = {0};
    for (int i = 0; i < MOST_DRAWS; i++) {
        char *call = example_vary(search->run->call, search->run->code_language, &random);
        if (call == NULL)
            return;

        LessonStep step = search->plain;
        step.run.value[RUN_CALL] = pool_keep(search->pool, call);
        consider(search, step);
    }
}

static void try_other_sizes(Search *search)
{
    for (int more = 1; more <= MOST_DISKS_ADDED; more++) {
        LessonStep step = search->plain;
        int disks = search->run->puzzle.disks + more;
        step.run.value[RUN_DISKS] = pool_printf(search->pool, "%d", disks);
        consider(search, step);
    }
}

static void try_other_moments(Search *search)
{
    for (Count moment = 0; moment < MOST_MOMENTS; moment++) {
        LessonStep step = search->plain;
        step.at = position_of_step(search->pool, moment);
        consider(search, step);
    }
}

static void search_for_others(Search *search)
{
    /* Under other names for its pegs, a wrong program is still wrong on the same line. */
    bool is_about_run = !search->plain.ask->varies_code;
    bool has_pegs = run_has_pegs(search->run);

    if (is_about_run && has_pegs)
        try_other_pegs(search);
    if (is_about_run && !has_pegs && search->run->runnable == NULL)
        try_other_calls(search);
    if (search->found->len == 0 && is_about_run && has_pegs)
        try_other_sizes(search);
    if (search->found->len == 0)
        try_other_moments(search);
}

/* A teacher's words are about the old values, so the new question goes without them. */
static void vary_values(Lesson *retry, const LessonCursor *place, LessonStep *step, int turn)
{
    g_autoptr(TextPool) scratch = pool_new((TextOptions){0});
    g_autoptr(Question) missed = lesson_cursor_pose(place, step, scratch);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(LessonStep));
    g_hash_table_add(seen, g_strdup(question_signature(missed)));

    Search search = {.pool = retry->pool,
                     .trial.lesson = retry,
                     .plain = {.run = step->run, .at = step->at, .ask = step->ask},
                     .run = &place->run,
                     .line_count = question_line_count(missed),
                     .seen = seen,
                     .found = found};
    search_for_others(&search);
    lesson_cursor_end(&search.trial);

    if (found->len > 0)
        *step = g_array_index(found, LessonStep, (guint)turn % found->len);
}

static bool speaks_of_order(Words words)
{
    static const char pattern[] = "\\b(above|choice|option)|以上|上述|选项";
    for (int language = 0; language < LANGUAGE_COUNT; language++) {
        const char *text = words_in(words, (HanoiLanguage)language);
        if (text != NULL && g_regex_match_simple(pattern, text, G_REGEX_CASELESS, 0))
            return true;
    }
    return false;
}

/* Choices change places too, unless one is like "none of the above". */
static void turn_choices(LessonStep *step, int turn)
{
    int count = step->choice_count;
    if (count < 2)
        return;
    for (int i = 0; i < count; i++)
        if (speaks_of_order(step->choices[i].say))
            return;

    const LessonStep old = *step;
    int shift = 1 + turn % (count - 1);
    for (int i = 0; i < count; i++)
        step->choices[(i + shift) % count] = old.choices[i];
}

Lesson *retry_lesson(const Lesson *lesson, const GArray *indexes, int turn)
{
    Lesson *retry = lesson_new(lesson->pool->text_options.language);
    retry->path = lesson->path;
    retry->title = lesson->title;
    retry->summary.any = SAY(retry->pool, MSG_RETRY_SUMMARY);
    retry->run = lesson->run;

    g_auto(LessonCursor) place = {.lesson = lesson};
    int last = -1;
    for (guint i = 0; i < indexes->len; i++) {
        int index = g_array_index(indexes, int, i);
        lesson_cursor_go(&place, last, index);
        last = index;

        /* It may have taken its moment from the step before, which is not there now. */
        LessonStep step = *lesson_step(lesson, index);
        step.at = position_of_step(retry->pool, place.cursor->done[UNIT_STEPS]);

        if (step.ask->is_authored)
            step_reword(retry->pool, lesson, &step, turn);
        else
            vary_values(retry, &place, &step, turn);

        turn_choices(&step, turn);
        g_array_append_val(retry->steps, step);
    }
    return retry;
}
