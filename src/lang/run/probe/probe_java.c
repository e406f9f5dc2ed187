/*
 * Java. In guest/java, the Builder rewrites the source of the functions that may recur, with the
 * help of the JDK's own compiler, and the Tracer runs the result.
 */
#include <string.h>

#include "base/limits.h"
#include "files/embedded.h"
#include "lang/run/probe/language.h"
#include "lang/run/toolchain_java.h"

/* The Builder's exit status for a sound program that does not compile once it is rewritten. */
enum { STATUS_NOT_REWRITTEN = 9 };

static const char guest_folder[] = "src/lang/run/guest/java/";

/* As guest/java/Literal.java names them. */
static const char *const literal_kinds[] = {
    [LITERAL_INTEGER] = "INTEGER", [LITERAL_REAL] = "REAL", [LITERAL_STRING] = "STRING",
    [LITERAL_BOOLEAN] = "BOOLEAN", [LITERAL_NULL] = "NULL", [LITERAL_LIST] = "LIST",
};

static const Refusal refusals[] = {
    {"constructor", MSG_PROBE_JAVA_CONSTRUCTOR},
    {"object", MSG_PROBE_JAVA_NEEDS_OBJECT},
    {"ambiguous", MSG_PROBE_JAVA_AMBIGUOUS},
    {NULL, MSG_NONE},
};

static void write_guests(Build *build)
{
    for (const Embedded *file = embedded_files; file->path != NULL; file++) {
        if (!g_str_has_prefix(file->path, guest_folder))
            continue;
        g_autofree char *path = g_strconcat("shims/", file->path + strlen(guest_folder), NULL);
        build_write_text(build, path, file->text);
    }
}

/* Java reads its arguments in the locale's encoding, so only ASCII is safe. */
static void add_escaped(GStrvBuilder *command, const char *text)
{
    g_autofree char *escaped = g_uri_escape_string(text != NULL ? text : "", NULL, FALSE);
    g_strv_builder_add(command, escaped);
}

static void add_number(GStrvBuilder *command, guint number)
{
    g_autofree char *text = g_strdup_printf("%u", number);
    g_strv_builder_add(command, text);
}

static void add_list(GStrvBuilder *command, const GPtrArray *literals)
{
    g_strv_builder_add(command, literal_kinds[LITERAL_LIST]);
    add_number(command, literals->len);

    for (guint i = 0; i < literals->len; i++) {
        const Literal *literal = literal_at(literals, i);
        if (literal->kind == LITERAL_LIST) {
            add_list(command, literal->items);
            continue;
        }
        const char *kind = literal->is_character ? "CHARACTER" : literal_kinds[literal->kind];
        g_strv_builder_add(command, kind);
        add_escaped(command, literal->text);
    }
}

static Outcome compile(const Build *build, const ProbeTask *task)
{
    g_autoptr(GStrvBuilder) command = java_command_new(build);
    g_strv_builder_add(command, "shims/Bootstrap.java");
    add_escaped(command, task->function);
    add_escaped(command, task->call != NULL ? task->call->name : NULL);
    java_add_compiler_arguments(build, command);
    return sandbox_build(build->sandbox, command);
}

static GStrv trace_command(const Build *build, const ProbeTask *task, const JavaProgram *program)
{
    g_autoptr(GStrvBuilder) command = java_command_new(build);
    g_strv_builder_add(command, "-Xss8m"); /* traced frames are larger than the program's own */
    java_add_launcher(command, "hanoi_shim.Tracer");
    add_number(command, MAX_TRACED_DEPTH);
    add_number(command, MAX_TRACED_CALLS);

    if (task->call == NULL) {
        g_strv_builder_add(command, "main");
        add_escaped(command, program->main_class);
    } else {
        g_strv_builder_add_many(command, "call", literal_kinds[LITERAL_STRING], NULL);
        add_escaped(command, task->call->name);
        add_list(command, task->call->arguments);
    }
    return g_strv_builder_end(command);
}

static End prepare(Build *build, const ProbeTask *task)
{
    End end = end_of_kind(ENDED_WELL);
    if (task->call != NULL && literal_call_has_keyword(task->call)) {
        end_as_untested(&end, SAY(build->pool, MSG_PROBE_JAVA_NAMED_ARGUMENT));
        return end;
    }

    JavaProgram program = java_write_program(build);
    write_guests(build);

    g_auto(Outcome) outcome = compile(build, task);
    if (outcome.stop == STOP_EXITED && outcome.code == STATUS_NOT_REWRITTEN) {
        end_as_untested(&end, SAY(build->pool, MSG_PROBE_JAVA_NOT_REWRITTEN));
        return end;
    }
    if (!outcome_is_success(&outcome))
        return java_end_of_errors(build, &outcome, &program);

    if (task->call == NULL && program.main_class == NULL) {
        end = java_end_without_main(build);
        if (end.kind == ENDED_UNBUILT)
            end_as_untested(&end, SAY(build->pool, MSG_PROBE_JAVA_NO_MAIN));
        return end;
    }

    build->command = trace_command(build, task, &program);
    return end;
}

const LanguageProbe java_probe = {.prepare = prepare, .cpu_seconds = 20, .refusals = refusals};
