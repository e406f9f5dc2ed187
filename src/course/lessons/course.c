#include "course/lessons/course.h"

#include <string.h>

#include "files/embedded.h"

/* The caller g_frees the name. NULL for a file that is no lesson. */
static char *name_of(const Embedded *file)
{
    if (!g_pattern_match_simple("lessons/?\?-*.yaml", file->path))
        return NULL;
    const char *name = strchr(file->path, '-') + 1;
    return g_strndup(name, strlen(name) - strlen(".yaml"));
}

GStrv course_names(void)
{
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (const Embedded *file = embedded_files; file->path != NULL; file++) {
        g_autofree char *name = name_of(file);
        if (name != NULL)
            g_strv_builder_add(names, name);
    }
    return g_strv_builder_end(names);
}

const char *course_text(const char *name)
{
    for (const Embedded *file = embedded_files; file->path != NULL; file++) {
        g_autofree char *own = name_of(file);
        if (g_strcmp0(own, name) == 0)
            return file->text;
    }
    return NULL;
}

const char *course_sample(const char *path)
{
    g_autofree char *whole = g_strconcat("lessons/", path, NULL);
    return g_str_has_prefix(path, "programs/") ? embedded_text(whole) : NULL;
}

void course_describe(TextPool *pool, const char *name, const char **title, const char **summary)
{
    HanoiLanguage language = pool->text_options.language;
    g_autoptr(Lesson) lesson =
        lesson_read(name, (ReadOptions){.language = language}, &(HanoiError){0});
    *title = pool_printf(pool, "%s", lesson != NULL ? words_in(lesson->title, language) : name);
    *summary = pool_printf(pool, "%s", lesson != NULL ? words_in(lesson->summary, language) : "");
}
