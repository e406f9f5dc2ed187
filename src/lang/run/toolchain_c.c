/*
 * C and C++. Beginners' compilers forgive more than gcc does, and an IDE may save either language
 * under the other's extension. So a program that does not build is tried in other ways too.
 */
#include <stdlib.h>
#include <string.h>

#include "lang/run/c_errors.h"
#include "lang/run/c_sources.h"
#include "lang/run/ending.h"
#include "lang/run/guest/notes.h"
#include "lang/run/pattern.h"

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

static void add_options(GStrvBuilder *words, const char *text)
{
    g_auto(GStrv) options = g_strsplit(text, " ", -1);
    g_strv_builder_addv(words, (const char **)options);
}

static Outcome compile(const Build *build, const bool *remedies_used)
{
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_strv_builder_add(words, build->installed->program);
    add_options(words, "-w -fmax-errors=1 -fno-diagnostics-show-caret -pipe -U_FORTIFY_SOURCE");
    add_options(words, "-iquote src -idirafter shims -include shims/always.h");
    add_options(words, "-gdwarf-4 -g1 -no-pie"); /* for addr2line, which misreads DWARF 5 */

    long version = strtol(build->installed->answer, NULL, 10);
    if (build->toolchain == &gcc_toolchain) {
        add_options(words, "-xc -std=gnu17 -fcommon -fgnu89-inline -static-libgcc");
        if (version >= 14) /* implicit int and implicit declarations became errors */
            add_options(words, "-fpermissive");
    } else {
        add_options(words, "-xc++");
        if (version >= 13) /* an int function that returns nothing began to crash */
            add_options(words, "-fno-unreachable-traps");
    }

    for (size_t i = 0; i < G_N_ELEMENTS(remedies); i++)
        if (remedies_used[i])
            add_options(words, remedies[i].options);

    c_sources_add_units(build, words);
    add_options(words, "-xnone shims/runtime.o -lm -o program");
    g_auto(GStrv) command = g_strv_builder_end(words);
    return sandbox_build(build->sandbox, (const char *const *)command);
}

/* False if none is left for this error. */
static bool add_remedy(const Build *build, const End *end, bool *remedies_used)
{
    Dialect language = build->toolchain == &gcc_toolchain ? DIALECT_C : DIALECT_CPP;
    for (size_t i = 0; i < G_N_ELEMENTS(remedies); i++) {
        bool applies = remedies[i].language == language || remedies[i].language == DIALECT_NONE;
        if (applies && !remedies_used[i] && pattern_is_in(remedies[i].error, end->said)) {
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
    bool is_from_linker = g_str_has_prefix(latest->said, "undefined reference");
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

static bool prepare(Build *build, End *end)
{
    bool is_surely_cpp = pattern_is_in(cpp_code, build->code);
    if (is_surely_cpp && build->toolchain != &gxx_toolchain &&
        !build_open(build, &gxx_toolchain, end))
        return false;

    *end = try_remedies(build);
    if (end->line > 0 && !is_surely_cpp && !pattern_is_in(common_errors, end->said)) {
        const Toolchain *other = &gcc_toolchain;
        if (build->toolchain == &gcc_toolchain)
            other = &gxx_toolchain;

        End second = end_of_kind(ENDED_WELL);
        if (build_open(build, other, &second)) {
            second = try_remedies(build);
            keep_furthest(end, &second);
        }
    }

    build->command = g_strsplit("../program", " ", -1);
    return end->kind == ENDED_WELL;
}

/* The note lists the addresses of the calls, innermost first. */
static void locate_addresses(const Build *build, const char *addresses, End *end)
{
    g_autofree char *words = g_strconcat("addr2line -e program ", addresses, NULL);
    g_auto(GStrv) command = g_strsplit(g_strchomp(words), " ", -1);
    g_auto(Outcome) outcome = sandbox_build(build->sandbox, (const char *const *)command);

    /* A full stack ends anywhere. The call that filled it is further up. */
    const char *places = outcome.output->str;
    if (end->kind == ENDED_TOO_DEEP)
        places += outcome.output->len * 3 / 4;
    end_locate(build, end, places);
}

static bool review(Build *build, const Outcome *outcome, End *end)
{
    /* Whatever went wrong after a file failed to open may be due to that. */
    g_autofree char *file = pattern_find(NOTE_MARK "\tfile\t\t(.*)", outcome->errors->str);
    if (file != NULL) {
        Arg name = TEXT("name", message_for_user(build->pool, file));
        return end_as_untested(end, SAY(build->pool, MSG_RUNNING_NEEDS_FILE, name));
    }
    if (end->kind != ENDED_CRASHED && end->kind != ENDED_TOO_DEEP)
        return false;

    g_auto(Note) note = note_read(outcome);
    if (note.place != NULL && pattern_is_in("\\A(?:0x\\w+ )+\\z", note.place))
        locate_addresses(build, note.place, end);

    g_autofree char *complaint = pattern_find(
        "(terminate called.*|Assertion .*|stack smashing detected|free\\(\\): .*|double free.*)",
        outcome->errors->str);
    if (complaint != NULL)
        end->said = message_for_user(build->pool, complaint);

    if (strstr(outcome->errors->str, "locale::facet") != NULL)
        end_as_untested(end, SAY(build->pool, MSG_RUNNING_NEEDS_SYSTEM, TEXT("name", "locale")));
    return false;
}

static const char argv_pattern[] = "main\\s*\\([^,)]*,[^,)]*?(\\w+)[\\s\\[\\]]*[,)]";

#define GNU_TOOLCHAIN(command)                                                                     \
    {                                                                                              \
        .name = (command), .package = (command), .probe = "-dumpversion", .cpu_seconds = 2,        \
        .arguments_pattern = argv_pattern, .prepare = prepare, .review = review,                   \
    }

const Toolchain gcc_toolchain = GNU_TOOLCHAIN("gcc");
const Toolchain gxx_toolchain = GNU_TOOLCHAIN("g++");
