/* Temporary files: nameless by Linux's O_TMPFILE where that works, or else by mkstemp. */
#include "front/cli/temp_file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#define NAME_PREFIX "hanoi-unfinished-"

/* A range of 2,000 pictures holds 2,000 descriptors, which is more than the usual soft limit. */
static bool make_room_to_keep(int descriptor)
{
    enum { KEPT_FREE = 64 };
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0)
        return false;

    limit.rlim_cur = limit.rlim_max;
    if (setrlimit(RLIMIT_NOFILE, &limit) != 0)
        return false;
    return (rlim_t)descriptor + KEPT_FREE < limit.rlim_cur;
}

static bool create_nameless(TempFile *file, const char *folder)
{
    int descriptor = open(folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, DEFFILEMODE);
    if (descriptor < 0)
        return false;

    /* It can be reached, and later named, only through /proc, which may not be mounted. */
    g_autofree char *path = g_strdup_printf("/proc/self/fd/%d", descriptor);
    if (!make_room_to_keep(descriptor) || access(path, F_OK) != 0) {
        close(descriptor);
        return false;
    }

    *file = (TempFile){.is_nameless = true, .descriptor = descriptor};
    file->path = g_steal_pointer(&path);
    return true;
}

int temp_file_create(TempFile *file, const char *folder)
{
    if (create_nameless(file, folder))
        return fcntl(file->descriptor, F_DUPFD_CLOEXEC, 0);

    g_autofree char *path = g_build_filename(folder, NAME_PREFIX "XXXXXX", NULL);
    int descriptor = g_mkstemp_full(path, O_WRONLY | O_CLOEXEC, DEFFILEMODE);
    if (descriptor >= 0)
        *file = (TempFile){.path = g_steal_pointer(&path)};
    return descriptor;
}

static bool link_as(const TempFile *file, const char *name)
{
    return linkat(AT_FDCWD, file->path, AT_FDCWD, name, AT_SYMLINK_FOLLOW) == 0;
}

static bool give_temporary_name(TempFile *file, const char *target)
{
    g_autofree char *folder = g_path_get_dirname(target);
    g_autofree char *name = g_strdup_printf("%s/" NAME_PREFIX "%08x", folder, g_random_int());
    if (!link_as(file, name))
        return false;

    temp_file_discard(file);
    file->path = g_steal_pointer(&name);
    return true;
}

bool temp_file_rename(TempFile *file, const char *target)
{
    if (file->is_nameless) {
        if (link_as(file, target)) {
            temp_file_discard(file);
            return true;
        }
        if (errno != EEXIST)
            return false;

        /* A link cannot replace a file, and a rename needs a name to start from. */
        if (!give_temporary_name(file, target))
            return false;
    }

    if (rename(file->path, target) != 0)
        return false;
    g_clear_pointer(&file->path, g_free);
    return true;
}

void temp_file_unlink(const TempFile *file)
{
    if (file->path != NULL && !file->is_nameless)
        unlink(file->path);
}

void temp_file_discard(TempFile *file)
{
    temp_file_unlink(file);
    if (file->is_nameless)
        close(file->descriptor);

    g_free(file->path);
    *file = (TempFile){0};
}
