/* Writes a lesson as a reader gets it. Its marks have become styles, so they are typed anew. */
#include "course/lessons/lesson.h"
#include "course/placeholders/marks.h"

typedef struct {
    TextPool *pool;
    bool has_marks;
} Typist;

static const char *retype_text(Typist *typist, const Words *words, const char *text,
                               bool is_verbatim)
{
    if (text == NULL || words->pool == NULL)
        return text;
    if (is_verbatim)
        return marks_write_verbatim(typist->pool, text);

    typist->has_marks = typist->has_marks || has_marks(words->pool, text);
    return marks_write(typist->pool, pool_copy(typist->pool, words->pool, text));
}

static void retype(Typist *typist, Words *words, bool is_verbatim)
{
    words->any = retype_text(typist, words, words->any, is_verbatim);
    for (int language = 0; language < LANGUAGE_COUNT; language++)
        words->in[language] = retype_text(typist, words, words->in[language], is_verbatim);
}

static void retype_step(Typist *typist, LessonStep *step)
{
    for (StepKey key = 0; key < STEP_KEYS; key++)
        if (step_words(step, key) != NULL)
            retype(typist, step_words(step, key), key == KEY_LISTING);

    for (int i = 0; i < step->choice_count; i++) {
        retype(typist, &step->choices[i].say, false);
        retype(typist, &step->choices[i].why, false);
    }
}

void lesson_write_filled(const Lesson *lesson, const char *path, Sink *sink)
{
    Lesson plain = *lesson;
    plain.format = PLAIN_FORMAT;
    plain.when = NULL;
    plain.written.title = lesson->title;
    plain.written.summary = lesson->summary;
    plain.written.steps = lesson->steps;

    g_autoptr(TextPool) pool = pool_new(lesson->pool->text_options);
    g_autoptr(GArray) steps = g_array_copy(lesson->steps);
    Typist typist = {.pool = pool};
    Lesson marked = plain;
    marked.format = LESSON_FORMAT;
    marked.written.steps = steps;

    retype(&typist, &marked.written.title, false);
    retype(&typist, &marked.written.summary, false);
    for (guint i = 0; i < steps->len; i++)
        retype_step(&typist, &g_array_index(steps, LessonStep, i));

    lesson_write(typist.has_marks ? &marked : &plain, path, sink);
}
