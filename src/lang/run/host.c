/* Finds the toolchains on the PATH. */
#include "lang/run/host.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "lang/run/nobody.h"

struct Host {
    SandboxKind sandbox;
    GMutex lock;
    GHashTable *installed; /* from a name to Installed, or to NULL where there is none */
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
    host->installed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_installed);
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

/* What the program prints, for g_free; NULL if it fails. It is run as the user that programs will
 * run as, who may not reach all that root can. */
static char *run_probe(const char *program, const char *probe)
{
    g_autofree char *quoted = g_shell_quote(program);
    g_autofree char *line = g_strjoin(" ", quoted, probe, NULL);
    g_auto(GStrv) command = NULL;
    g_shell_parse_argv(line, NULL, &command, NULL);

    g_autofree char *answer = NULL;
    int status = 0;
    bool has_run = g_spawn_sync("/", command, NULL, G_SPAWN_STDERR_TO_DEV_NULL, become_nobody, NULL,
                                &answer, NULL, &status, NULL);
    if (!has_run || status != 0)
        return NULL;
    return g_strdup(g_strstrip(answer));
}

static Installed *try_folder(const char *folder, const char *name, const char *probe)
{
    g_autofree char *program = g_build_filename(folder, name, NULL);
    if (!g_path_is_absolute(program) || !g_file_test(program, G_FILE_TEST_IS_EXECUTABLE))
        return NULL;

    g_autofree char *answer = run_probe(program, probe);
    if (answer == NULL)
        return NULL;

    /* A link to some other program, such as ccache, would not work in the sandbox. */
    g_autofree char *real = realpath(answer[0] == '/' ? answer : program, NULL);
    if (real == NULL || strstr(strrchr(real, '/'), name) == NULL)
        return NULL;

    Installed *installed = g_new(Installed, 1);
    *installed = (Installed){.program = g_strdup(real), .answer = g_strdup(answer)};
    return installed;
}

static Installed *search_path(const char *name, const char *probe)
{
    const char *path = g_getenv("PATH");
    g_auto(GStrv) folders = g_strsplit(path != NULL ? path : "/usr/bin:/bin", ":", -1);

    for (char **folder = folders; *folder != NULL; folder++) {
        Installed *installed = try_folder(*folder, name, probe);
        if (installed != NULL)
            return installed;
    }
    return NULL;
}

const Installed *host_find(Host *host, const char *name, const char *probe)
{
    g_mutex_lock(&host->lock);
    if (!g_hash_table_contains(host->installed, name))
        g_hash_table_insert(host->installed, g_strdup(name), search_path(name, probe));
    const Installed *installed = g_hash_table_lookup(host->installed, name);
    g_mutex_unlock(&host->lock);

    return installed;
}
