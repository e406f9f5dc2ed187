/* Gathers all that makes a question the one that it is, and nothing else, into a digest. */
#include "course/progress/fingerprint.h"

const char *fingerprint_of_text(TextPool *pool, const char *text)
{
    enum { DIGITS = 16 };
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
    return pool_printf(pool, "%.*s", DIGITS, digest);
}

/* Spaces are left out, so that text may be wrapped or indented anew. */
static void add_fact(GString *facts, const char *text)
{
    for (; text != NULL && *text != '\0'; text++)
        if (!g_ascii_isspace(*text))
            g_string_append_c(facts, *text);
    g_string_append_c(facts, '\n');
}

/* The code goes in by its text, since its path differs from one computer to the next. */
static void add_run(GString *facts, TextPool *pool, const LessonCursor *place)
{
    static const RunOption options[] = {RUN_CALL, RUN_INPUT,  RUN_MEMO,  RUN_DISKS, RUN_PEGS,
                                        RUN_FROM, RUN_FORBID, RUN_START, RUN_TO,    RUN_GOAL};
    RunOptions run = run_describe(pool, &place->run);
    for (size_t i = 0; i < G_N_ELEMENTS(options); i++)
        add_fact(facts, run.value[options[i]]);

    for (int i = 0; i < place->trace->listing_lines; i++)
        add_fact(facts, place->trace->listing[i]);
}

/* Its key is left out, so that a teacher can correct that and mark again. */
static void add_teachers_words(GString *facts, const LessonStep *step, const Question *question)
{
    add_fact(facts, question->prompt);
    add_fact(facts, words_for(question->narrator.pool, step->listing));
    for (int i = 0; i < question->choice_count; i++)
        add_fact(facts, question_line(question, i)->texts[0]);
}

const char *fingerprint_of_question(TextPool *pool, const LessonCursor *place,
                                    const LessonStep *step, Question *const posed[LANGUAGE_COUNT])
{
    g_autoptr(GString) facts = g_string_new(NULL);
    add_fact(facts, step->ask->name);
    add_run(facts, pool, place);

    if (step->ask->is_authored) {
        for (int language = 0; language < LANGUAGE_COUNT; language++)
            add_teachers_words(facts, step, posed[language]);
        if (step_panes(step) != 0)
            add_fact(facts, pool_count(pool, place->cursor->done[UNIT_STEPS]));
    } else {
        /* Our own wording is left out, so that a new version can improve it. */
        add_fact(facts, pool_count(pool, posed[HANOI_ENGLISH]->position));
        add_fact(facts, question_signature(posed[HANOI_ENGLISH]));
    }
    return fingerprint_of_text(pool, facts->str);
}
