/* Gives a toolchain a sandbox to work in, and writes its files there. */
#include "lang/run/toolchain.h"

#include <string.h>

#include "files/embedded.h"
#include "lang/run/bubblewrap.h"

/* complaint is as sandbox_start gives it. */
static const char *advice_on_sandbox(const Build *build, const Toolchain *toolchain,
                                     const char *complaint)
{
    if (complaint == NULL)
        return SAY(build->pool, MSG_SANDBOX_NOT_INSTALLED);

    const char *cause = message_for_user(build->pool, complaint);
    if (host_sandbox(build->host) == SANDBOX_BUBBLEWRAP)
        return bubblewrap_advice(build->pool, cause);
    return SAY(build->pool, MSG_RUNNING_TOOL_FAILED, TEXT("tool", toolchain->name),
               TEXT("cause", cause));
}

bool build_open(Build *build, const Toolchain *toolchain, End *end)
{
    const Installed *installed = host_find(build->host, toolchain->name, toolchain->probe);
    if (installed == NULL) {
        end_as_untested(end,
                        SAY(build->pool, MSG_RUNNING_NO_TOOLCHAIN, TEXT("tool", toolchain->name),
                            TEXT("package", toolchain->package)));
        return false;
    }

    g_autofree char *complaint = NULL;
    Sandbox *sandbox = sandbox_start(host_sandbox(build->host), installed->program, &complaint);
    if (sandbox == NULL) {
        end_as_untested(end, advice_on_sandbox(build, toolchain, complaint));
        return false;
    }

    g_clear_pointer(&build->sandbox, sandbox_stop);
    g_clear_pointer(&build->command, g_strfreev);
    g_ptr_array_set_size(build->paths, 0);

    build->sandbox = sandbox;
    build->toolchain = toolchain;
    build->installed = installed;
    return true;
}

void build_write_text(Build *build, const char *path, const char *text)
{
    sandbox_write(build->sandbox, path, text, strlen(text));
}

void build_write_source(Build *build, const char *name, const char *text)
{
    char *path = g_strconcat("src/", name, NULL);
    g_ptr_array_add(build->paths, path);
    build_write_text(build, path, text);
}

void build_write_shim(Build *build, const char *shim, const char *path)
{
    g_autofree char *built_in = g_strconcat("src/lang/run/guest/shim_", shim, NULL);
    build_write_text(build, path, embedded_text(built_in));
}
