/*
 * C and C++. Beginners' compilers forgive more than gcc does, and an IDE may save either language
 * under the other's extension. So a program that does not build is tried in other ways too.
 */
#include <stdlib.h>
#include <string.h>

#include "lang/run/c_errors.h"
#include "lang/run/c_sources.h"
#include "lang/run/command.h"
#include "lang/run/diagnose.h"
#include "lang/run/guest/notes.h"
#include "lang/run/regex.h"

static const char cpp_code[] = "#\\s*include\\s*<(?:\\w+|iostream\\.h|bits/stdc\\+\\+\\.h)>"
                               "|\\busing\\s+namespace\\b|\\bstd::";

/* Options to add after an error that another compiler, or another standard, would not give. */
static const struct {
    Dialect language; /* DIALECT_NONE for both */
    const char *error, *options;
} remedies[] = {
    {DIALECT_CPP, "'(?:sort|reverse|find|fill|count|remove|transform|m.._element)' (?:was|is) not",
     "-include algorithm"},
    {DIALECT_CPP, "[cC]\\+\\+2|\\b(?:ranges|views|span|concept)\\b", "-std=gnu++20"},
    {DIALECT_NONE, "undeclared|not declared|unknown type|not a member|does not name|incomplete",
     "-include shims/forgiven.h"},
    {DIALECT_C, "conflicting types|redeclared as", "-std=c17"},
    {DIALECT_CPP, "ambiguous|ISO C\\+\\+17", "-std=gnu++14"},
    {DIALECT_CPP, "ambiguous|narrowing", "-std=gnu++98"},
    {DIALECT_CPP, "extra qualification|with no type|return-statement with no", "-fpermissive"},
};

/* Errors that are the same in both languages. */
static const char common_errors[] = "missing terminating|stray|undefined reference|at end of input";

static Outcome compile(const Build *build, const bool *remedies_used)
{
    g_autoptr(GStrvBuilder) command = g_strv_builder_new();
    g_strv_builder_add(command, build->installed->program);
    command_add_words(command,
                      "-w -fmax-errors=1 -fno-diagnostics-show-caret -pipe -U_FORTIFY_SOURCE");
    command_add_words(command, "-iquote src -idirafter shims -include shims/always.h");
    command_add_words(command, "-gdwarf-4 -g1 -no-pie"); /* for addr2line, which misreads DWARF 5 */

    long version = strtol(build->installed->answer, NULL, 10);
    if (build->toolchain == &gcc_toolchain) {
        command_add_words(command, "-xc -std=gnu17 -fcommon -fgnu89-inline -static-libgcc");
        if (version >= 14) /* in which implicit int and implicit declarations are errors */
            command_add_words(command, "-fpermissive");
    } else {
        command_add_words(command, "-xc++");
        if (version >= 13) /* in which an int function that returns nothing crashes */
            command_add_words(command, "-fno-unreachable-traps");
    }

    for (size_t i = 0; i < G_N_ELEMENTS(remedies); i++)
        if (remedies_used[i])
            command_add_words(command, remedies[i].options);

    if (build->probe_options != NULL)
        command_add_words(command, build->probe_options);

    c_sources_add_units(build, command);
    command_add_words(command, "-xnone shims/runtime.o -lm -o program");
    if (build->probe_options != NULL)
        g_strv_builder_add(command, "shims/probe.o");
    return sandbox_build(build->sandbox, command);
}

/* False if none is left for this error. */
static bool add_remedy(const Build *build, const End *end, bool *remedies_used)
{
    Dialect language = build->toolchain == &gcc_toolchain ? DIALECT_C : DIALECT_CPP;
    for (size_t i = 0; i < G_N_ELEMENTS(remedies); i++) {
        bool applies = remedies[i].language == language || remedies[i].language == DIALECT_NONE;
        if (applies && !remedies_used[i] && regex_is_in(remedies[i].error, end->message)) {
            remedies_used[i] = true;
            return true;
        }
    }
    return false;
}

/* A remedy or the wrong language can bring errors of its own. The try that got furthest has found
 * the real mistake. */
static void keep_furthest(End *kept, const End *latest)
{
    bool is_from_linker = g_str_has_prefix(latest->message, "undefined reference");
    bool is_further = is_from_linker || latest->file != kept->file || latest->line > kept->line;
    if (latest->kind == ENDED_WELL || kept->kind == ENDED_WELL || is_further)
        *kept = *latest;
}

static End try_remedies(Build *build)
{
    c_sources_write(build);

    End furthest = end_of_kind(ENDED_WELL);
    bool remedies_used[G_N_ELEMENTS(remedies)] = {false};
    for (;;) {
        g_auto(Outcome) outcome = compile(build, remedies_used);
        if (outcome_is_success(&outcome))
            return end_of_kind(ENDED_WELL);

        End latest = c_errors_read(build, &outcome);
        if (latest.kind == ENDED_UNTESTED)
            return latest;

        c_errors_excuse(build, outcome.errors->str, &latest);
        keep_furthest(&furthest, &latest);
        if (!add_remedy(build, &latest, remedies_used))
            return furthest;
    }
}

static End prepare(Build *build)
{
    End end = end_of_kind(ENDED_WELL);
    bool is_surely_cpp = regex_is_in(cpp_code, build->code);
    if (is_surely_cpp && build->toolchain != &gxx_toolchain) {
        if (!build_open(build, &gxx_toolchain, &end))
            return end;
    }
    end = try_remedies(build);

    bool may_be_other_language =
        end.line > 0 && !is_surely_cpp && !regex_is_in(common_errors, end.message);
    if (may_be_other_language) {
        bool is_c = build->toolchain == &gcc_toolchain;
        End second = end_of_kind(ENDED_WELL);
        if (build_open(build, is_c ? &gxx_toolchain : &gcc_toolchain, &second)) {
            second = try_remedies(build);
            keep_furthest(&end, &second);
        }
    }

    const char *command[] = {"../program", NULL};
    build->command = g_strdupv((char **)command);
    return end;
}

/* The note lists the addresses of the calls, innermost first. */
static void locate_addresses(const Build *build, const char *addresses, End *end)
{
    g_autofree char *trimmed = g_strchomp(g_strdup(addresses));
    g_autoptr(GStrvBuilder) command = g_strv_builder_new();
    command_add_words(command, "addr2line -e program");
    command_add_words(command, trimmed);
    g_auto(Outcome) outcome = sandbox_build(build->sandbox, command);

    /* A full stack ends anywhere. The call that filled it is further up. */
    const char *places = outcome.output->str;
    if (end->kind == ENDED_TOO_DEEP)
        places += outcome.output->len * 3 / 4;
    end_locate(build, end, places);
}

static void review(const Build *build, const Outcome *outcome, End *end)
{
    /* Whatever went wrong after a file failed to open may be due to that. */
    g_autofree char *file = regex_find(NOTE_MARK "\tfile\t\t(.*)", outcome->errors->str);
    if (file != NULL) {
        const char *name = message_for_user(build->pool, file);
        end_for_lack_of(build->pool, end, MSG_RUNNING_NEEDS_FILE, name);
        return;
    }
    if (!end_is_crash(end))
        return;

    g_auto(ShimNote) note = shim_note_read(outcome);
    if (note.place != NULL && regex_is_in("\\A(?:0x\\w+ )+\\z", note.place))
        locate_addresses(build, note.place, end);

    g_autofree char *complaint = regex_find(
        "(terminate called.*|Assertion .*|stack smashing detected|free\\(\\): .*|double free.*)",
        outcome->errors->str);
    if (complaint != NULL)
        end->message = message_for_user(build->pool, complaint);

    if (strstr(outcome->errors->str, "locale::facet") != NULL)
        end_for_lack_of(build->pool, end, MSG_RUNNING_NEEDS_SYSTEM, "locale");
}

static const char argv_pattern[] = "main\\s*\\([^,)]*,[^,)]*?(\\w+)[\\s\\[\\]]*[,)]";

#define GNU_TOOLCHAIN(command)                                                                     \
    {                                                                                              \
        .name = (command), .package = (command), .probe = "-dumpversion", .cpu_seconds = 2,        \
        .arguments_pattern = argv_pattern, .prepare = prepare, .review = review,                   \
    }

const Toolchain gcc_toolchain = GNU_TOOLCHAIN("gcc");
const Toolchain gxx_toolchain = GNU_TOOLCHAIN("g++");
