/* Finds the toolchains on the PATH. */
#include <stdlib.h>
#include <string.h>

#include "lang/run/toolchain.h"

struct Host {
    SandboxKind sandbox;
    GMutex lock;
    GHashTable *installed; /* from Toolchain to Installed, or to NULL where there is none */
};

static void free_installed(void *data)
{
    Installed *installed = data;
    if (installed == NULL)
        return;
    g_free(installed->program);
    g_free(installed->answer);
    g_free(installed);
}

Host *host_new(SandboxKind sandbox)
{
    Host *host = g_new(Host, 1);
    host->sandbox = sandbox;
    host->installed = g_hash_table_new_full(NULL, NULL, NULL, free_installed);
    g_mutex_init(&host->lock);
    return host;
}

void host_free(Host *host)
{
    g_hash_table_unref(host->installed);
    g_mutex_clear(&host->lock);
    g_free(host);
}

SandboxKind host_sandbox(const Host *host)
{
    return host->sandbox;
}

/* Asks as the user that programs will run as, who may not reach all that root can. */
static char *probe(const Toolchain *toolchain, const char *program)
{
    g_autofree char *quoted = g_shell_quote(program);
    g_autofree char *line = g_strjoin(" ", quoted, toolchain->probe, NULL);
    g_auto(GStrv) command = NULL;
    g_shell_parse_argv(line, NULL, &command, NULL);

    g_autofree char *answer = NULL;
    int status;
    if (!g_spawn_sync("/", command, NULL, G_SPAWN_STDERR_TO_DEV_NULL, sandbox_give_up_root, NULL,
                      &answer, NULL, &status, NULL))
        return NULL;
    return status == 0 ? g_strdup(g_strstrip(answer)) : NULL;
}

static Installed *try_folder(const Toolchain *toolchain, const char *folder)
{
    g_autofree char *program = g_build_filename(folder, toolchain->name, NULL);
    if (!g_path_is_absolute(program) || !g_file_test(program, G_FILE_TEST_IS_EXECUTABLE))
        return NULL;
    g_autofree char *answer = probe(toolchain, program);
    if (answer == NULL)
        return NULL;

    /* A link to some other program, such as ccache, would not work in the sandbox. */
    g_autofree char *real = realpath(answer[0] == '/' ? answer : program, NULL);
    if (real == NULL || strstr(strrchr(real, '/'), toolchain->name) == NULL)
        return NULL;

    Installed *installed = g_new(Installed, 1);
    *installed = (Installed){g_strdup(real), g_strdup(answer)};
    return installed;
}

static Installed *search_path(const Toolchain *toolchain)
{
    const char *path = g_getenv("PATH");
    g_auto(GStrv) folders = g_strsplit(path != NULL ? path : "/usr/bin:/bin", ":", -1);

    Installed *installed = NULL;
    for (char **folder = folders; *folder != NULL && installed == NULL; folder++)
        installed = try_folder(toolchain, *folder);
    return installed;
}

const Installed *host_find(Host *host, const Toolchain *toolchain)
{
    g_mutex_lock(&host->lock);
    if (!g_hash_table_contains(host->installed, toolchain))
        g_hash_table_insert(host->installed, (void *)toolchain, search_path(toolchain));
    const Installed *installed = g_hash_table_lookup(host->installed, toolchain);
    g_mutex_unlock(&host->lock);
    return installed;
}
