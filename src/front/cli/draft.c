#include "front/cli/draft.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <stdio.h>
#include <sys/resource.h>
#include <unistd.h>

#define UNFINISHED "hanoi-unfinished-"

/* A range of 2,000 pictures holds 2,000 descriptors, which is more than the usual soft limit. */
static bool can_hold(int descriptor)
{
    enum { KEPT_FREE = 64 };
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0)
        return false;

    limit.rlim_cur = limit.rlim_max;
    return setrlimit(RLIMIT_NOFILE, &limit) == 0 && (rlim_t)descriptor + KEPT_FREE < limit.rlim_cur;
}

static bool begin_nameless(Draft *draft, const char *folder)
{
    int holder = open(folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
    if (holder < 0)
        return false;

    g_autofree char *path = g_strdup_printf("/proc/self/fd/%d", holder);
    if (!can_hold(holder) || access(path, F_OK) != 0) {
        close(holder);
        return false;
    }

    *draft = (Draft){.path = g_steal_pointer(&path), .is_nameless = true, .holder = holder};
    return true;
}

int draft_begin(Draft *draft, const char *folder)
{
    if (begin_nameless(draft, folder))
        return fcntl(draft->holder, F_DUPFD_CLOEXEC, 0);

    g_autofree char *path = g_build_filename(folder, UNFINISHED "XXXXXX", NULL);
    int descriptor = g_mkstemp_full(path, O_WRONLY | O_CLOEXEC, 0666);
    if (descriptor >= 0)
        *draft = (Draft){.path = g_steal_pointer(&path)};
    return descriptor;
}

static bool link_as(const Draft *draft, const char *name)
{
    return linkat(AT_FDCWD, draft->path, AT_FDCWD, name, AT_SYMLINK_FOLLOW) == 0;
}

/* A link cannot replace a file, and a rename needs a name to start from. */
static bool take_a_name(Draft *draft, const char *target)
{
    g_autofree char *folder = g_path_get_dirname(target);
    g_autofree char *name = g_strdup_printf("%s/" UNFINISHED "%08x", folder, g_random_int());
    if (!link_as(draft, name))
        return false;

    draft_end(draft);
    draft->path = g_steal_pointer(&name);
    return true;
}

bool draft_publish(Draft *draft, const char *target)
{
    if (draft->is_nameless) {
        if (link_as(draft, target)) {
            draft_end(draft);
            return true;
        }
        if (errno != EEXIST || !take_a_name(draft, target))
            return false;
    }

    if (rename(draft->path, target) != 0)
        return false;
    g_clear_pointer(&draft->path, g_free);
    return true;
}

void draft_unlink(const Draft *draft)
{
    if (draft->path != NULL && !draft->is_nameless)
        unlink(draft->path);
}

void draft_end(Draft *draft)
{
    draft_unlink(draft);
    if (draft->is_nameless)
        close(draft->holder);
    g_free(draft->path);
    *draft = (Draft){0};
}
