/*
 * Fuzzes the rewriting of a program for its toolchain, and the reading of what that says. The text
 * is the program, then a line of three dashes, and then what is printed.
 *
 * This file stands in for host.c and sandbox.c, so nothing is ever built or run.
 */
#include "harness.h"

#include "lang/run/build.h"
#include "lang/run/probe/probe.h"

enum { SIGNAL_COUNT = 32 };

/* What the next command is to leave behind. */
static struct {
    bool fails_to_build;
    Stop stop;
    int code;
    const char *printed;
} script;

/* ---- The stand-ins ---- */

/* NOLINTBEGIN(misc-unused-parameters): they keep the signatures of the real ones */

void host_free(Host *host)
{
}

SandboxKind host_sandbox(const Host *host)
{
    return SANDBOX_NONE;
}

const Installed *host_find(Host *host, const char *name, const char *probe)
{
    static const Installed installed = {.program = "/bin/tool", .answer = "12"};
    return &installed;
}

Sandbox *sandbox_start(SandboxKind kind, const char *program, char **complaint)
{
    return (Sandbox *)&script;
}

void sandbox_stop(Sandbox *sandbox)
{
}

void sandbox_write(Sandbox *sandbox, const char *path, const void *bytes, size_t size)
{
}

static Outcome scripted_outcome(GStrvBuilder *command, Stop stop, int code)
{
    g_strfreev(g_strv_builder_end(command));
    return (Outcome){stop, code, g_string_new(script.printed), g_string_new(script.printed)};
}

void outcome_clear(Outcome *outcome)
{
    if (outcome->output != NULL)
        g_string_free(outcome->output, TRUE);
    g_string_free(outcome->errors, TRUE);
}

Outcome sandbox_build(Sandbox *sandbox, GStrvBuilder *command)
{
    return scripted_outcome(command, STOP_EXITED, script.fails_to_build);
}

Outcome sandbox_run(Sandbox *sandbox, GStrvBuilder *command, const char *input,
                    unsigned cpu_seconds)
{
    return scripted_outcome(command, script.stop, script.code);
}

Outcome sandbox_probe(Sandbox *sandbox, GStrvBuilder *command, const char *input,
                      unsigned cpu_seconds, const ProbeListener *listener)
{
    listener->take(listener->context, script.printed, strlen(script.printed));
    return scripted_outcome(command, script.stop, script.code);
}

/* NOLINTEND(misc-unused-parameters) */

/* ---- The target ---- */

static void build_and_run(Input *input, const Sources *sources)
{
    End end;
    g_autoptr(Build) build = build_new(NULL, sources, input->pool, &end);
    if (build != NULL)
        g_string_free(build_run(build, "", NULL, &end), TRUE);

    g_assert(g_utf8_validate(end.message, -1, NULL));
    g_assert(g_utf8_validate(end.explanation, -1, NULL));
}

void fuzz(Input *input)
{
    static const char divider[] = "\n---\n";
    g_autofree char *bytes = g_strndup(input->bytes, input->length);
    const char *middle = strstr(bytes, divider);
    if (middle == NULL)
        return;

    script.printed = middle + strlen(divider);
    script.fails_to_build = input_option(input, "unbuilt") != NULL;
    script.stop = (Stop)input_number(input, "stop", STOP_NOT_YET);
    script.code = (int)input_number(input, "status", SIGNAL_COUNT);

    Dialect language = (Dialect)(DIALECT_C + input_number(input, "language", DIALECT_JAVASCRIPT));
    const char *name = CONCAT(input->pool, "hw", language_extension(language));
    g_autofree char *code = g_utf8_make_valid(bytes, middle - bytes);
    g_autoptr(Sources) sources = sources_new(language);
    sources_add(sources, name, name, code);

    ProbeRequest request = {.call = input->run.value[RUN_CALL]};
    if (request.call != NULL)
        trace_free(probe_program(NULL, sources, request, &input->error));
    else
        build_and_run(input, sources);
}
