/* Chooses, for a sample that a lesson names, its sibling in the lesson's language. */
#include "course/lessons/samples.h"

#include <glib/gstdio.h>
#include <string.h>

#include "course/lessons/course.h"
#include "files/path.h"

static const char *sibling_of(TextPool *pool, const char *sample, Dialect language)
{
    if (language == DIALECT_NONE)
        return sample;

    int stem_length = (int)(path_extension(sample) - sample);
    return pool_printf(pool, "%.*s%s", stem_length, sample, language_extension(language));
}

/* Only a plain file is opened, since a pipe could make us wait. */
static bool is_copy_of(const char *sample, const char *path)
{
    const char *text = course_sample(sample);
    GStatBuf status;
    if (text == NULL || g_stat(path, &status) != 0)
        return false;
    if (!S_ISREG(status.st_mode) || (size_t)status.st_size != strlen(text))
        return false;

    g_autofree char *held = NULL;
    return g_file_get_contents(path, &held, NULL, NULL) && g_str_equal(held, text);
}

Dialect sample_language(const Lesson *lesson, const RunOptions *run)
{
    if (lesson->format == PLAIN_FORMAT && run->value[RUN_CODE_LANG] == NULL)
        return DIALECT_NONE;
    return run_options_language(run);
}

const char *sample_named(const Lesson *lesson, const RunOptions *run, bool is_built_in)
{
    const char *written = run->value[RUN_CODE];
    if (course_sample(written) == NULL)
        return written;

    g_autofree char *path = path_beside(lesson->path, written);
    if (!is_built_in && g_file_test(path, G_FILE_TEST_EXISTS) && !is_copy_of(written, path))
        return written;

    Dialect language = run_options_language(run);
    if (language == DIALECT_NONE)
        language = sample_language(lesson, &lesson->run);
    return sibling_of(lesson->pool, written, language);
}

/* The sample that a path is, or is a true copy of; or NULL. */
static const char *sample_at(const Lesson *lesson, const char *path)
{
    if (path == NULL || lesson_has_sample(lesson, path))
        return path;
    if (lesson->path == NULL)
        return NULL;

    g_autofree char *name = g_path_get_basename(path);
    const char *sample = pool_printf(lesson->pool, "programs/%s", name);
    g_autofree char *place = path_beside(lesson->path, sample);
    return g_str_equal(place, path) && is_copy_of(sample, path) ? sample : NULL;
}

static void use_sibling(const Lesson *lesson, const char *sibling, RunOptions *run)
{
    RunOptions changed = {0};
    memcpy(changed.value, run->value, sizeof changed.value);
    changed.value[RUN_CODE] = sibling;

    HanoiError ignored = {0}; /* siblings are alike, so if one could be read, all can */
    if (program_cache_fetch(lesson->program_cache, &changed, course_sample(sibling), &ignored))
        *run = changed;
}

void sample_adapt(const Lesson *lesson, Lesson *adapted, Dialect language, RunOptions *run)
{
    const char *sample = sample_at(lesson, run->value[RUN_CODE]);
    if (sample == NULL)
        return;

    const char *sibling = sibling_of(lesson->pool, sample, language);
    bool is_other = !g_str_equal(sibling, sample);
    if (is_other)
        use_sibling(lesson, sibling, run);

    const char *path = run->value[RUN_CODE];
    if ((is_other || lesson_has_sample(lesson, path)) && !lesson_has_sample(adapted, path))
        strings_add(adapted->samples, path);
}
