#include "lang/run/build.h"

#include <string.h>

#include "base/embedded.h"
#include "lang/run/bubblewrap.h"
#include "lang/run/ending.h"
#include "lang/run/guest/notes.h"
#include "lang/run/pattern.h"
#include "lang/run/plain.h"

static const Toolchain *const toolchains[] = {
    [DIALECT_C] = &gcc_toolchain,           [DIALECT_CPP] = &gxx_toolchain,
    [DIALECT_JAVA] = &java_toolchain,       [DIALECT_PYTHON] = &python3_toolchain,
    [DIALECT_JAVASCRIPT] = &node_toolchain,
};

bool build_open(Build *build, const Toolchain *toolchain, End *end)
{
    const Installed *installed = machinery_find(build->machinery, toolchain);
    if (installed == NULL) {
        return end_as_untested(end, SAY(build->voice, MSG_RUNNING_NO_TOOLCHAIN,
                                        TEXT("tool", toolchain->name),
                                        TEXT("package", toolchain->package)));
    }

    g_autofree char *complaint = NULL;
    SandboxKind kind = machinery_sandbox(build->machinery);
    Sandbox *sandbox = sandbox_start(kind, installed->program, &complaint);
    if (sandbox == NULL) {
        End quoted = end_of_kind(ENDED_UNTESTED);
        if (complaint != NULL)
            end_quote(build, &quoted, complaint);
        if (kind == SANDBOX_NONE)
            return end_as_untested(end,
                                   SAY(build->voice, MSG_RUNNING_TOOL_FAILED,
                                       TEXT("tool", toolchain->name), TEXT("cause", quoted.said)));
        return end_as_untested(end,
                               bubblewrap_advice(build->voice, complaint ? quoted.said : NULL));
    }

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

Build *build_new(Machinery *machinery, const Sources *sources, Voice *voice, End *end)
{
    const Toolchain *toolchain = toolchains[sources->language];
    g_assert(toolchain != NULL && sources->files->len > 0);

    Build *build = g_new(Build, 1);
    *build = (Build){
        .machinery = machinery,
        .sources = sources,
        .voice = voice,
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

/* At a keyboard, the program would have waited at the mark. If it went wrong after that, the fault
 * is in what it was given, and what it then printed means nothing. */
static void take_out_input_marks(const Build *build, GString *output, End *end)
{
    const char *mark = memmem(output->str, output->len, NO_INPUT_MARK, strlen(NO_INPUT_MARK));
    end->read_past_input = mark != NULL || end->kind == ENDED_WANTING_INPUT;
    if (mark == NULL)
        return;

    /* C and C++ go on with whatever the variable held. The other languages throw an error. */
    Dialect language = build->sources->language;
    bool uses_garbage = language == DIALECT_C || language == DIALECT_CPP;
    bool has_crashed = end->kind == ENDED_CRASHED || end->kind == ENDED_TOO_DEEP;
    bool has_looped = end->kind == ENDED_OUT_OF_TIME || end->kind == ENDED_OUT_OF_ROOM ||
                      end->kind == ENDED_OUT_OF_MEMORY;
    if (has_looped || (has_crashed && uses_garbage)) {
        *end = end_of_kind(ENDED_WANTING_INPUT);
        end->read_past_input = true;
        g_string_truncate(output, (gsize)(mark - output->str));
    } else {
        g_string_erase(output, mark - output->str, strlen(NO_INPUT_MARK));
    }
}

static bool lacks_its_argument(const Build *build, const End *end)
{
    bool has_failed = end->kind == ENDED_CRASHED || end->kind == ENDED_TOO_DEEP;
    if (!has_failed || pattern_is_in("NameError|ReferenceError|TypeError", end->said))
        return false;

    /* JavaScript goes on with undefined, and fails somewhere else. */
    if (build->sources->language == DIALECT_JAVASCRIPT)
        return pattern_is_in(build->toolchain->argument_pattern, build->code);
    return pattern_is_in(build->toolchain->argument_pattern, end_line_text(build, end));
}

GString *build_run(Build *build, const char *input, const char *argument, End *end)
{
    g_auto(Outcome) outcome = {0};
    do {
        outcome_clear(&outcome);
        outcome = run_once(build, input, argument);
        *end = end_of_run(build, &outcome);
    } while (end->kind != ENDED_WELL && build->toolchain->review(build, &outcome, end));

    if (argument == NULL && lacks_its_argument(build, end))
        end->kind = ENDED_WANTING_INPUT;
    take_out_input_marks(build, outcome.output, end);
    plain_explain(build, end);
    return g_string_new_len(outcome.output->str, (gssize)outcome.output->len);
}
