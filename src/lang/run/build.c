#include "lang/run/build.h"

#include <string.h>

#include "files/embedded.h"
#include "lang/run/bubblewrap.h"
#include "lang/run/ending.h"
#include "lang/run/input.h"
#include "lang/run/pattern.h"
#include "lang/run/plain.h"

static const Toolchain *const toolchains[] = {
    [DIALECT_C] = &gcc_toolchain,           [DIALECT_CPP] = &gxx_toolchain,
    [DIALECT_JAVA] = &java_toolchain,       [DIALECT_PYTHON] = &python3_toolchain,
    [DIALECT_JAVASCRIPT] = &node_toolchain,
};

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
    const Installed *installed = host_find(build->host, toolchain);
    if (installed == NULL) {
        return end_as_untested(end, SAY(build->pool, MSG_RUNNING_NO_TOOLCHAIN,
                                        TEXT("tool", toolchain->name),
                                        TEXT("package", toolchain->package)));
    }

    g_autofree char *complaint = NULL;
    SandboxKind kind = host_sandbox(build->host);
    Sandbox *sandbox = sandbox_start(kind, installed->program, &complaint);
    if (sandbox == NULL)
        return end_as_untested(end, advice_on_sandbox(build, toolchain, complaint));

    g_clear_pointer(&build->sandbox, sandbox_stop);
    g_clear_pointer(&build->command, g_strfreev);
    g_ptr_array_set_size(build->paths, 0);
    build->sandbox = sandbox;
    build->toolchain = toolchain;
    build->installed = installed;
    return true;
}

void build_write_source(Build *build, const char *name, const char *text)
{
    char *path = g_strconcat("src/", name, NULL);
    g_ptr_array_add(build->paths, path);
    sandbox_write(build->sandbox, path, text, strlen(text));
}

void build_write_shim(Build *build, const char *shim, const char *path)
{
    g_autofree char *built_in = g_strconcat("src/lang/run/guest/shim_", shim, NULL);
    const char *text = embedded_text(built_in);
    sandbox_write(build->sandbox, path, text, strlen(text));
}

Build *build_new(Host *host, const Sources *sources, TextPool *pool, End *end)
{
    const Toolchain *toolchain = toolchains[sources->language];
    g_assert(toolchain != NULL && sources->files->len > 0);

    Build *build = g_new(Build, 1);
    *build = (Build){
        .host = host,
        .sources = sources,
        .pool = pool,
        .code = code_of_sources(sources),
        .paths = g_ptr_array_new_with_free_func(g_free),
    };

    *end = end_of_kind(ENDED_WELL);
    if (build_open(build, toolchain, end) && toolchain->prepare(build, end))
        return build;

    plain_explain(build, end);
    build_free(build);
    return NULL;
}

void build_free(Build *build)
{
    g_clear_pointer(&build->sandbox, sandbox_stop);
    g_strfreev(build->command);
    g_ptr_array_unref(build->paths);
    g_free(build->code);
    g_free(build);
}

const char *build_toolchain(const Build *build)
{
    return build->toolchain->name;
}

static Outcome run_once(const Build *build, const char *input, const char *argument)
{
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_strv_builder_addv(words, (const char **)build->command);
    if (argument != NULL)
        g_strv_builder_add(words, argument);

    g_auto(GStrv) command = g_strv_builder_end(words);
    return sandbox_run(build->sandbox, (const char *const *)command, input,
                       build->toolchain->cpu_seconds);
}

/* The shims cannot hurry every way of waiting, such as a long empty loop. */
static bool may_be_waiting(const Build *build, const End *end)
{
    return end->kind == ENDED_OUT_OF_TIME &&
           pattern_is_in("(?i)sleep|delay|\\bwait|\\btimer\\b|\\bwhile\\b.*(?:time|date\\b)",
                         build->code);
}

GString *build_run(Build *build, const char *input, const char *argument, End *end)
{
    g_auto(Outcome) outcome = {0};
    do {
        outcome_clear(&outcome);
        outcome = run_once(build, input, argument);
        *end = end_of_run(build, &outcome);
    } while (end->kind != ENDED_WELL && build->toolchain->review(build, &outcome, end));

    if (input_is_to_blame(build, end, argument))
        end->kind = ENDED_WANTING_INPUT;
    input_follow_mark(build, outcome.output, end);
    if (may_be_waiting(build, end))
        end_as_untested(end, SAY(build->pool, MSG_RUNNING_WAITS));

    plain_explain(build, end);
    return g_string_new_len(outcome.output->str, (gssize)outcome.output->len);
}
