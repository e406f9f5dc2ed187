/* Compares files, and holds the rules on which old files may be overwritten. */
#include "front/cli/overwrite.h"

#include <string.h>
#include <sys/stat.h>

bool file_holds(const char *path, const char *bytes, size_t length)
{
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return false;

    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, NULL);
    if (file == NULL || g_mapped_file_get_length(file) != length)
        return false;
    return length == 0 || memcmp(g_mapped_file_get_contents(file), bytes, length) == 0;
}

bool files_are_equal(const char *first, const char *second)
{
    g_autoptr(GMappedFile) file = g_mapped_file_new(first, FALSE, NULL);
    if (file == NULL)
        return false;
    return file_holds(second, g_mapped_file_get_contents(file), g_mapped_file_get_length(file));
}

static bool holds_something(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return false;
    return status.st_size > 0;
}

Message reason_to_keep(const char *path, NewFile new_file)
{
    if (!holds_something(path))
        return MSG_NONE;

    Signature old = {0};
    if (new_file.signature != NO_SIGNATURE)
        old = signature_read(path);

    /* --force speaks only of files that the user can be expected to have in mind. */
    if (!new_file.is_named && !old.is_ours)
        return MSG_FILE_IN_THE_WAY;
    if (new_file.is_forced)
        return MSG_NONE;

    if (old.is_changed)
        return MSG_FILE_WAS_EDITED;
    if (old.kind == CONTENT_RANDOM)
        return MSG_SET_MAY_BE_PRINTED;
    if (new_file.is_named && new_file.is_for_editing)
        return MSG_FILE_HOLDS_OTHER_WORK;

    /* A picture, a PDF or a web page that we did not sign was made by someone. */
    if (new_file.signature != NO_SIGNATURE && !old.is_ours)
        return MSG_FILE_HOLDS_OTHER_WORK;
    return MSG_NONE;
}
