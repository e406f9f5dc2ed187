/* Resolves and writes paths that are relative to a file's folder. */
#include "files/path.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

char *path_beside(const char *file, const char *path)
{
    g_autofree char *folder = g_path_get_dirname(file);
    if (g_path_is_absolute(path) || strcmp(folder, ".") == 0)
        return g_strdup(path);
    return g_build_filename(folder, path, NULL);
}

/* With links resolved, since the .. of a linked folder is not the folder that holds the link. */
static GStrv folders_above(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *real = realpath(folder, NULL);
    g_autofree char *plain = g_canonicalize_filename(real != NULL ? real : folder, NULL);
    return g_strsplit(plain + 1, "/", -1);
}

char *path_from(const char *file, const char *path)
{
    if (file == NULL)
        return g_strdup(path);

    g_auto(GStrv) from = folders_above(file);
    g_auto(GStrv) to = folders_above(path);
    int shared = 0;
    while (from[shared] != NULL && g_strcmp0(from[shared], to[shared]) == 0)
        shared++;

    /* Up to the last folder that they share, and down from there. */
    GString *relative = g_string_new(NULL);
    for (int i = shared; from[i] != NULL; i++)
        g_string_append(relative, "../");
    for (int i = shared; to[i] != NULL; i++)
        g_string_append_printf(relative, "%s/", to[i]);

    g_autofree char *name = g_path_get_basename(path);
    g_string_append(relative, name);
    return g_string_free(relative, FALSE);
}

bool path_is_beside(const char *file, const char *path)
{
    g_autofree char *folder = g_path_get_dirname(file);
    g_autofree char *real_folder = realpath(folder, NULL);
    g_autofree char *real_path = realpath(path, NULL);
    if (real_folder == NULL || real_path == NULL)
        return false;

    /* With its slash, so that week1 does not seem to hold week10/exam.c. */
    g_autofree char *prefix = g_build_filename(real_folder, "/", NULL);
    return g_str_has_prefix(real_path, prefix);
}

bool path_is_taken(const char *path)
{
    return g_file_test(path, G_FILE_TEST_EXISTS) || g_file_test(path, G_FILE_TEST_IS_SYMLINK);
}

const char *path_extension(const char *path)
{
    const char *dot = strrchr(path, '.');
    if (dot == NULL || strchr(dot, '/') != NULL)
        return path + strlen(path);
    return dot;
}
