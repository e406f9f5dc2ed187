/* The steps of building and running a program that are the same in every language. */
#include "lang/run/build.h"

#include <assert.h>

#include "lang/run/bad_input.h"
#include "lang/run/code_only.h"
#include "lang/run/diagnose.h"
#include "lang/run/explain_error.h"
#include "lang/run/regex.h"

static const Toolchain *const toolchains[] = {
    [DIALECT_C] = &gcc_toolchain,           [DIALECT_CPP] = &gxx_toolchain,
    [DIALECT_JAVA] = &java_toolchain,       [DIALECT_PYTHON] = &python3_toolchain,
    [DIALECT_JAVASCRIPT] = &node_toolchain,
};

/* The shims cannot hurry every way of waiting, such as a long empty loop. */
static const char waiting_code[] =
    "(?i)sleep|delay|\\bwait|\\btimer\\b|\\bwhile\\b.*(?:time|date\\b)";

Build *build_new_empty(Host *host, const Sources *sources, TextPool *pool, End *end)
{
    const Toolchain *toolchain = toolchains[sources->language];
    assert(toolchain != NULL && sources->files->len > 0);

    Build *build = g_new(Build, 1);
    *build = (Build){
        .host = host,
        .sources = sources,
        .pool = pool,
        .code = code_of_sources(sources),
        .paths = g_ptr_array_new_with_free_func(g_free),
    };

    *end = end_of_kind(ENDED_WELL);
    if (build_open(build, toolchain, end))
        return build;

    build_free(build);
    return NULL;
}

Build *build_new(Host *host, const Sources *sources, TextPool *pool, End *end)
{
    Build *build = build_new_empty(host, sources, pool, end);
    if (build == NULL)
        return NULL;

    *end = build->toolchain->prepare(build);
    if (end->kind == ENDED_WELL)
        return build;

    explain_error(build, end);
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

/* Returns what it printed. */
static GString *run_once(const Build *build, const char *input, const char *argument, End *end)
{
    g_autoptr(GStrvBuilder) command = g_strv_builder_new();
    g_strv_builder_addv(command, (const char **)build->command);
    if (argument != NULL)
        g_strv_builder_add(command, argument);

    const Toolchain *toolchain = build->toolchain;
    g_auto(Outcome) outcome = sandbox_run(build->sandbox, command, input, toolchain->cpu_seconds);
    *end = end_of_run(build, &outcome);
    if (end->kind != ENDED_WELL)
        toolchain->review(build, &outcome, end);

    return g_steal_pointer(&outcome.output);
}

GString *build_run(Build *build, const char *input, const char *argument, End *end)
{
    GString *output = run_once(build, input, argument, end);
    if (end->kind != ENDED_WELL && build->toolchain->fall_back != NULL) {
        bool has_other_toolchain = build->toolchain->fall_back(build, end);
        if (has_other_toolchain) {
            g_string_free(output, TRUE);
            output = run_once(build, input, argument, end);
        }
    }

    if (input_is_to_blame(build, end, argument))
        end->kind = ENDED_WANTING_INPUT;
    follow_no_input_mark(build, output, end);
    if (end->kind == ENDED_OUT_OF_TIME && regex_is_in(waiting_code, build->code))
        end_as_untested(end, SAY(build->pool, MSG_RUNNING_WAITS));

    explain_error(build, end);
    return output;
}

GString *build_run_probed(Build *build, const char *input, unsigned cpu_seconds,
                          const ProbeListener *listener, End *end)
{
    g_autoptr(GStrvBuilder) command = g_strv_builder_new();
    g_strv_builder_addv(command, (const char **)build->command);

    g_auto(Outcome) outcome = sandbox_probe(build->sandbox, command, input, cpu_seconds, listener);
    *end = end_of_run(build, &outcome);
    if (end->kind != ENDED_WELL)
        build->toolchain->review(build, &outcome, end);

    if (input_is_to_blame(build, end, NULL))
        end->kind = ENDED_WANTING_INPUT;
    g_autoptr(GString) copy = g_string_new_len(outcome.output->str, (gssize)outcome.output->len);
    follow_no_input_mark(build, copy, end);

    explain_error(build, end);
    return g_steal_pointer(&outcome.output);
}
