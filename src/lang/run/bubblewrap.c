/* Writes the command line for bubblewrap, and explains why it may have failed. */
#include "lang/run/bubblewrap.h"

#include <glob.h>
#include <string.h>

#include "lang/run/command.h"

/* There is no --die-with-parent, which would tie the sandbox to one thread. The supervisor ends
 * when hanoi does, and since it is process 1, the kernel then kills everything else. */
static const char isolation[] =
    "--unshare-all --unshare-user --disable-userns --as-pid-1 "
    "--new-session --cap-drop ALL --hostname sandbox "
    "--proc /proc --dev /dev --size 67108864 --tmpfs /tmp "
    "--size 1048576 --tmpfs /dev/shm"; /* for the locks of multiprocessing */

/* The supervisor is copied in from its descriptor, and then all but those two is made read-only. */
static const char copy_supervisor[] =
    "--perms 0555 --file " G_STRINGIFY(SUPERVISOR_DESCRIPTOR) " /supervisor";
static const char start_supervisor[] =
    "--remount-ro /dev --remount-ro / --chdir / /supervisor /tmp";

/* Programs and libraries, and not all of /usr: people keep their own work in /usr/src, /usr/local
 * and a web server's part of /usr/share. */
static const char *const system_paths[] = {
    "/bin",
    "/lib",
    "/lib64",
    "/usr/bin",
    "/usr/lib",
    "/usr/lib64",
    "/usr/libexec",
    "/usr/include",
    "/usr/local/lib",
    "/usr/local/include",
    "/usr/share/java*",
    "/usr/share/nodejs",
    "/usr/share/zoneinfo",
    "/etc/alternatives",
    "/etc/ld.so.cache",
    "/etc/java*",
};

/* What a toolchain needs of its prefix. The rest may be anyone's, as in ~/.local. */
static const char *const prefix_parts[] = {"lib", "lib64", "libexec", "include", "conf"};

static void show_system_path(GStrvBuilder *command, const char *pattern)
{
    glob_t found;
    if (glob(pattern, 0, NULL, &found) != 0)
        return;

    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *path = found.gl_pathv[i];
        g_autofree char *target = g_file_read_link(path, NULL);
        if (target != NULL)
            g_strv_builder_add_many(command, "--symlink", target, path, NULL);
        else
            g_strv_builder_add_many(command, "--ro-bind", path, path, NULL);
    }
    globfree(&found);
}

/* For one that pyenv, nvm or the like has installed as PREFIX/bin/PROGRAM. */
static void show_toolchain(GStrvBuilder *command, const char *program)
{
    g_autofree char *folder = g_path_get_dirname(program);
    g_autofree char *prefix = g_path_get_dirname(folder);
    g_autofree char *home = g_strconcat(g_get_home_dir(), "/", NULL);
    g_autofree char *within_prefix = g_strconcat(prefix, "/", NULL);

    bool is_its_own_prefix = g_str_has_suffix(folder, "/bin") && strcmp(prefix, "/") != 0 &&
                             !g_str_has_prefix(home, within_prefix);
    if (!is_its_own_prefix) {
        g_strv_builder_add_many(command, "--ro-bind", program, program, NULL);
        return;
    }

    g_strv_builder_add_many(command, "--ro-bind", folder, folder, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(prefix_parts); i++) {
        g_autofree char *part = g_build_filename(prefix, prefix_parts[i], NULL);
        g_strv_builder_add_many(command, "--ro-bind-try", part, part, NULL);
    }
}

GStrv bubblewrap_command(const char *program)
{
    g_autofree char *bwrap = g_find_program_in_path("bwrap");
    if (bwrap == NULL)
        return NULL;

    g_autoptr(GStrvBuilder) command = g_strv_builder_new();
    g_strv_builder_add(command, bwrap);
    command_add_words(command, isolation);

    for (size_t i = 0; i < G_N_ELEMENTS(system_paths); i++)
        show_system_path(command, system_paths[i]);

    bool is_shown =
        g_str_has_prefix(program, "/usr/bin/") || g_str_has_prefix(program, "/usr/lib/");
    if (!is_shown)
        show_toolchain(command, program);

    command_add_words(command, copy_supervisor);
    command_add_words(command, start_supervisor);
    return g_strv_builder_end(command);
}

const char *bubblewrap_advice(TextPool *pool, const char *complaint)
{
    if (strstr(complaint, "uid map") != NULL || strstr(complaint, "RTM_NEWADDR") != NULL)
        return SAY(pool, MSG_SANDBOX_APPARMOR);
    if (strstr(complaint, "namespace") != NULL || strstr(complaint, "mount proc") != NULL)
        return SAY(pool, MSG_SANDBOX_CONTAINER);
    if (strstr(complaint, "Unknown option") != NULL)
        return SAY(pool, MSG_SANDBOX_TOO_OLD);
    return SAY(pool, MSG_SANDBOX_FAILED, TEXT("cause", complaint));
}
