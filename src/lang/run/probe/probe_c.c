/* C and C++. The program is built as usual, but with hooks, and linked with guest/native/. */
#include "lang/run/code_only.h"
#include "lang/run/compiled.h"
#include "lang/run/probe/c_caller.h"
#include "lang/run/probe/language.h"
#include "lang/run/regex.h"
#include "lang/syntax/dialect.h"

enum { CALLER_LIMIT = 4 }; /* each costs a build */

/* Every variable keeps a place of its own, and every class is described in full. */
#define PROBE_OPTIONS                                                                              \
    "-g2 -gz=none -fno-omit-frame-pointer -fstack-reuse=none -femit-class-debug-always "           \
    "-finstrument-functions -finstrument-functions-exclude-file-list=/usr/,/include/c++/ "         \
    "-include shims/returning.h"

/* So that a private member can be called. */
#define CALLER_OPTIONS " -fno-access-control"

static const char main_name[] = "(?<![.>:\\w])(?:_t)?main\\b(?=\\s*\\()";

/* Contest programs ask for this, and it would take away their frames. */
static const char optimising[] = "^[ \\t]*#[ \\t]*pragma[ \\t]+GCC[ \\t]+optimize.*"
                                 "|__attribute__ *\\(\\( *optimize *\\([^()\\n]*\\) *\\)\\)";

/* A main that only sends a refusal, given its word and the function's name. */
static const char refusing_main[] =
    "signed hanoi_send(signed, const char *, ...) __asm__(\"dprintf\");\n"
    "signed main(void) { hanoi_send(%d, \"X\\t%s\\t%%s\\t0\\n\", \"%s\"); return 0; }\n";

/* What an online judge puts before a solution that is only a function or a class. */
static const char judge_preamble[] = "#include <bits/stdc++.h>\nusing namespace std;\n#line 1\n";

static bool needs_preamble(const Sources *sources)
{
    return sources->language == DIALECT_CPP && !regex_is_in_sources("#\\s*include", sources) &&
           regex_is_in_sources("\\b(?:vector|string)\\b", sources);
}

/* A copy with the same lines. If a main is given, it takes the place of the program's own. */
static Sources *rewritten(const Sources *sources, const char *new_main, bool is_probed)
{
    Sources *copy = sources_new(sources->language);
    for (guint i = 0; i < sources->files->len; i++) {
        const SourceFile *file = sources_file(sources, i);
        g_autoptr(GString) text = g_string_new(file->text);
        if (is_probed) {
            regex_replace(text, optimising, "");
            replace_in_code(text, DIALECT_CPP, "\\breturn(?=\\s*;)", "__HANOI_RETURNING(0) return");
            replace_in_code(text, DIALECT_CPP, "\\breturn\\b(?!\\s*;)",
                            "__HANOI_RETURNING(1) return");
        }
        if (new_main != NULL)
            replace_in_code(text, DIALECT_CPP, main_name, "hanoi_unused_main");
        if (new_main != NULL && i == 0)
            g_string_append_printf(text, "\n\n#line 1 \"caller\"\n%s", new_main);
        if (new_main != NULL && needs_preamble(sources))
            g_string_prepend(text, judge_preamble);
        sources_add(copy, file->name, file->label, text->str);
    }
    return copy;
}

/* Builds in a new sandbox, if another build has been tried. options is NULL to build it plainly. */
static End try_build(Build *build, const char *new_main, const char *options)
{
    const Sources *sources = build->sources;
    const Toolchain *toolchain = sources->language == DIALECT_C ? &gcc_toolchain : &gxx_toolchain;
    End end = end_of_kind(ENDED_WELL);
    if (build->paths->len > 0 && !build_open(build, toolchain, &end))
        return end;

    g_autoptr(Sources) copy = rewritten(sources, new_main, options != NULL);
    build->sources = copy;
    build->probe_options = options;
    end = toolchain->prepare(build);
    build->sources = sources;
    return end;
}

static End refusal(const char *cause)
{
    End end = end_of_kind(ENDED_WELL);
    end_as_untested(&end, cause);
    return end;
}

static End build_as_it_is(Build *build)
{
    End end = try_build(build, NULL, PROBE_OPTIONS);
    if (end.kind != ENDED_UNBUILT)
        return end;

    /* The user must hear of the error in the program as it was written. */
    end = try_build(build, NULL, NULL);
    if (end.kind != ENDED_WELL)
        return end;
    return refusal(SAY(build->pool, MSG_PROBE_C_UNBUILT));
}

static End build_with_caller(Build *build, const LiteralCall *call)
{
    g_auto(GStrv) callers = c_callers(build->code, call);
    for (int i = 0; callers != NULL && callers[i] != NULL && i < CALLER_LIMIT; i++) {
        End end = try_build(build, callers[i], PROBE_OPTIONS CALLER_OPTIONS);
        if (end.kind != ENDED_UNBUILT)
            return end;
    }

    /* If this does not build either, the error is the program's own. */
    const char *word = callers == NULL ? "missing" : "arguments";
    g_autofree char *name = g_strescape(call->name, NULL);
    g_autofree char *refuser = g_strdup_printf(refusing_main, PROBE_DESCRIPTOR, word, name);
    return try_build(build, refuser, NULL);
}

static End prepare(Build *build, const ProbeTask *task)
{
    if (c_probe_size == 1)
        return refusal(SAY(build->pool, MSG_PROBE_C_PROCESSOR));
    if (regex_is_in("\\bco_(?:yield|await|return)\\b", build->code))
        return refusal(SAY(build->pool, MSG_PROBE_C_COROUTINE));

    End end = task->call != NULL ? build_with_caller(build, task->call) : build_as_it_is(build);

    /* The function that the user names is reported even if it is not recursive. */
    const char *name = task->function;
    if (name == NULL && task->call != NULL)
        name = task->call->name;
    if (end.kind == ENDED_WELL && name != NULL) {
        g_autofree char *setting = g_strconcat("HANOI_FUNCTION=", unqualified_name(name), NULL);
        g_autoptr(GStrvBuilder) command = g_strv_builder_new();
        g_strv_builder_add_many(command, "env", setting, NULL);
        g_strv_builder_addv(command, (const char **)build->command);
        g_strfreev(build->command);
        build->command = g_strv_builder_end(command);
    }
    return end;
}

static const Refusal refusals[] = {
    {"arguments", MSG_PROBE_C_WRONG_ARGUMENTS},
    {"longjmp", MSG_PROBE_C_LONGJMP},
    {"debugging", MSG_PROBE_C_UNREADABLE},
    {NULL, MSG_NONE},
};

const LanguageProbe c_probe = {.prepare = prepare, .cpu_seconds = 20, .refusals = refusals};
