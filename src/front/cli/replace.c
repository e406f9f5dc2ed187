#include "front/cli/replace.h"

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
    return stat(path, &status) == 0 && status.st_size > 0;
}

/* An SVG, a DOT file or a web page that we did not make was written by someone. */
static bool is_sealed_text(SealStyle style)
{
    return style != NO_SEAL && style != SEAL_IN_PDF && style != SEAL_IN_PNG;
}

Message reason_to_keep(const char *path, Claim claim)
{
    if (!holds_something(path))
        return MSG_NONE;
    Seal old = claim.seal != NO_SEAL ? seal_read(path) : (Seal){0};

    /* --force speaks only of files that the user can be expected to have in mind. */
    if (!claim.is_named && !old.is_ours)
        return MSG_FILE_IN_THE_WAY;
    if (claim.is_forced)
        return MSG_NONE;

    if (old.is_changed)
        return MSG_FILE_WAS_EDITED;
    if (old.kind == SEALED_RANDOM)
        return MSG_SET_MAY_BE_PRINTED;
    if (claim.is_named && claim.is_for_editing)
        return MSG_FILE_HOLDS_OTHER_WORK;
    if (!old.is_ours && is_sealed_text(claim.seal))
        return MSG_FILE_HOLDS_OTHER_WORK;
    return MSG_NONE;
}
