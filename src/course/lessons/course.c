/* Finds the built-in lessons and their sample programs among the embedded files. */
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

int course_number(const char *name)
{
    g_auto(GStrv) names = course_names();
    for (int i = 0; names[i] != NULL; i++)
        if (strcmp(names[i], name) == 0)
            return i + 1;
    return 0;
}

const char *course_sample(const char *path)
{
    if (!g_str_has_prefix(path, "programs/"))
        return NULL;

    g_autofree char *whole = g_strconcat("lessons/", path, NULL);
    return embedded_text(whole);
}
