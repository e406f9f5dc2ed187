/* A lesson's memory, and what its words and steps say about themselves. */
#include "course/lessons/lesson.h"

const char *const numbering_names[] = {"none", "calls", "moves", "returns", NULL};

const char *words_in(Words words, HanoiLanguage language)
{
    if (words.any != NULL)
        return words.any;
    if (words.in[language] != NULL)
        return words.in[language];

    HanoiLanguage other = language == HANOI_ENGLISH ? HANOI_CHINESE : HANOI_ENGLISH;
    return words.in[other];
}

const char *words_for(TextPool *pool, Words words)
{
    const char *text = words_in(words, pool->text_options.language);
    if (text == NULL)
        return "";
    return words.pool != NULL ? pool_copy(pool, words.pool, text) : text;
}

Lesson *lesson_new(HanoiLanguage language)
{
    Lesson *lesson = g_new0(Lesson, 1);
    lesson->pool = pool_new((TextOptions){.language = language});
    lesson->program_cache = program_cache_new();
    lesson->samples = g_ptr_array_new();
    lesson->program_paths = g_hash_table_new(g_str_hash, g_str_equal);
    lesson->format = LESSON_FORMAT;
    lesson->written.steps = g_array_new(FALSE, FALSE, sizeof(LessonStep));
    lesson->steps = g_array_new(FALSE, FALSE, sizeof(LessonStep));
    return lesson;
}

void lesson_free(Lesson *lesson)
{
    pool_free(lesson->pool);
    program_cache_free(lesson->program_cache);
    g_ptr_array_unref(lesson->samples);
    g_hash_table_unref(lesson->program_paths);
    g_array_unref(lesson->written.steps);
    g_array_unref(lesson->steps);
    g_free(lesson);
}

bool lesson_has_sample(const Lesson *lesson, const char *path)
{
    return strings_contain(lesson->samples, path);
}

void lesson_keep_to_c(const Lesson *lesson, RunOptions *run)
{
    bool has_language = run->value[RUN_CODE] != NULL || run->value[RUN_CODE_LANG] != NULL;
    if (lesson->run.value[RUN_CODE] != NULL && run->value[RUN_SOLVER] != NULL && !has_language)
        run->value[RUN_CODE_LANG] = "c";
}

bool step_has_frame(const LessonStep *step)
{
    for (int key = 0; key < FRAME_KEYS; key++)
        if (step->frame[key] != NULL)
            return true;
    return false;
}

Words *step_words(LessonStep *step, StepKey key)
{
    Words *const words[STEP_KEYS] = {
        [KEY_TITLE] = &step->title, [KEY_SAY] = &step->say,         [KEY_ANSWER] = &step->answer,
        [KEY_WHY] = &step->why,     [KEY_LISTING] = &step->listing,
    };
    return words[key];
}

const char **show_words(void)
{
    const char **words = g_new0(const char *, (size_t)pane_count() + 2);
    for (int i = 0; i < pane_count(); i++)
        words[i] = pane_at(i)->name;
    words[pane_count()] = "none";
    return words;
}

PaneSet step_named_panes(const LessonStep *step)
{
    unsigned bit_of_none = 1U << pane_count();
    return step->show & ~bit_of_none;
}

PaneSet step_panes(const LessonStep *step)
{
    if (step->show != 0)
        return step_named_panes(step);
    if (has_words(step->listing))
        return 0;
    if (step->ask == NULL)
        return usual_panes() & ~pane_bit(&swap_pane); /* a lesson names it when its time comes */

    bool needs_code = !step->ask->is_authored && !step->ask->has_own_code;
    return needs_code ? pane_bit(&code_pane) : 0;
}

void step_describe_frame(Lesson *lesson, LessonStep *step, const Cursor *cursor)
{
    const Puzzle *puzzle = trace_puzzle(cursor->trace);
    const Roles *roles = frame_roles(cursor_frame(cursor));

    step->frame[HANOI_DISKS] = pool_printf(lesson->pool, "%d", roles->disks);
    for (int role = 0; role < PEG_ROLES; role++) {
        step->frame[role] = NULL;
        if (roles->peg[role] != HANOI_NO_PEG)
            step->frame[role] = pool_printf(lesson->pool, "%s", puzzle->names[roles->peg[role]]);
    }
}

void step_describe_swap(LessonStep *step, const Cursor *cursor)
{
    step->has_swap = true;
    step->swap =
        frame_changed_roles(level_frame_before(cursor_level(cursor)), cursor_frame(cursor));
}
