/*
 * C and C++. Beginners' compilers forgive more than gcc does, and an IDE may save either language
 * under the other's extension. So a program that does not build is tried in other ways too.
 */
#include <stdlib.h>
#include <string.h>

#include "lang/run/c_sources.h"
#include "lang/run/ending.h"
#include "lang/run/pattern.h"

static const char cpp_code[] = "#\\s*include\\s*<(?:\\w+|iostream\\.h|bits/stdc\\+\\+\\.h)>"
                               "|\\busing\\s+namespace\\b|\\bstd::";

/* Errors that a missing header could cause. */
static const char header_errors[] = "declared|unknown type|not a member|does not name|incomplete"
                                    "|conflicting types|no match";

/* Errors that are the same in both languages. */
static const char common_errors[] = "missing terminating|stray|undefined reference|at end of input";

static const char undefined_name[] =
    "(?|'(\\w+)' (?:undeclared|was not declared|does not name|has not been declared)"
    "|unknown type name '(\\w+)'|undefined reference to .(\\w+))";

/* Names that other compilers' libraries have, and ours has not. */
static const char foreign_names[] =
    "^(?:_\\w+|\\w+_s|i?l?toa|str(?:rev|upr|lwr|icmp|cmpi)|gotoxy|where[xy]|clreol|cputs|putch"
    "|cscanf|randomize|flushall|getche?|clrscr|(?:no)?sound|min|max|errno_t|CLK_TCK|WinMain)$";
static const char windows_names[] = "^(?:[A-Z_0-9]{3,}|(?:[A-Z][a-z]+){2,}[AW]?|byte|boolean)$";

static Outcome compile(const Build *build, bool is_forgiving)
{
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_strv_builder_add_many(words, build->installed->program, "-w", "-g1", "-pipe", "-no-pie",
                            "-fmax-errors=1", "-fno-diagnostics-show-caret", "-fno-builtin",
                            "-U_FORTIFY_SOURCE", "-iquote", "src", "-idirafter", "shims",
                            "-include", "shims/always.h", NULL);
    if (is_forgiving)
        g_strv_builder_add_many(words, "-include", "shims/forgiven.h", NULL);

    long version = strtol(build->installed->answer, NULL, 10);
    if (build->toolchain == &gcc_toolchain) {
        g_strv_builder_add_many(words, "-std=gnu17", "-fcommon", "-fgnu89-inline", "-xc", NULL);
        if (version >= 14) /* implicit int and implicit declarations became errors */
            g_strv_builder_add(words, "-fpermissive");
    } else {
        g_strv_builder_add(words, "-xc++");
        if (version >= 13) /* an int function that returns nothing began to crash */
            g_strv_builder_add(words, "-fno-unreachable-traps");
        if (is_forgiving)
            g_strv_builder_add(words, "-std=gnu++20");
    }

    c_sources_add_units(build, words);
    g_strv_builder_add_many(words, "-xnone", "shims/runtime.o", "-lm", "-o", "program", NULL);
    g_auto(GStrv) command = g_strv_builder_end(words);
    return sandbox_build(build->sandbox, (const char *const *)command);
}

static void quote_with_plain_marks(const Build *build, End *end, const char *message)
{
    g_autoptr(GString) text = g_string_new(message);
    pattern_replace(text, "‘|’|`", "'");
    g_string_replace(text, "void_main", "main", 0);
    end_quote(build, end, text->str);
}

/* gcc places some of these at the start of the next statement. */
static void move_to_unfinished_line(const Build *build, End *end)
{
    g_autofree char *next =
        pattern_find("expected (?:.*';'.*|initializer) before '(.+)'", end->said);
    const char *line = end_line_text(build, end);
    if (next == NULL || !g_str_has_prefix(line + strspn(line, " \t"), next))
        return;

    g_autofree char *code = code_only(DIALECT_C, sources_file(build->sources, end->file)->text);
    g_auto(GStrv) lines = g_strsplit(code, "\n", -1);
    int before = end->line - 1;
    while (before > 0 && g_strstrip(lines[before - 1])[0] == '\0')
        before--;
    if (before > 0 && !pattern_is_in("[;{]$|^#", lines[before - 1]))
        end->line = before;
}

static bool try_to_build(const Build *build, bool is_forgiving, End *end)
{
    g_auto(Outcome) outcome = compile(build, is_forgiving);
    *end = end_of_kind(ENDED_WELL);
    if (outcome_is_success(&outcome))
        return true;

    const char *errors = outcome.errors->str;
    g_autofree char *line = pattern_find(
        "^(.*(?::\\d+: (?:fatal )?error: |undefined reference to|multiple definition of).*)",
        errors);
    if (outcome.stop != STOP_EXITED || line == NULL)
        return end_of_failed_tool(build, &outcome, end);

    /* An error inside a library's header comes after the user's line that led there. */
    end->kind = ENDED_UNBUILT;
    g_autofree char *origin = pattern_find("^(.*)required from here", errors);
    if (!end_locate(build, end, line))
        end_locate(build, end, origin != NULL ? origin : errors);

    g_autofree char *message =
        pattern_find("(?|error: (.*)|(undefined reference.*|multiple definition[^;]*))", line);
    quote_with_plain_marks(build, end, message);
    move_to_unfinished_line(build, end);
    return false;
}

static bool try_with_toolchain(Build *build, End *end)
{
    c_sources_write(build);
    if (try_to_build(build, false, end))
        return true;
    if (end->kind != ENDED_UNBUILT || !pattern_is_in(header_errors, end->said))
        return false;

    /* The added headers may clash with the program's own names. */
    End forgiven;
    bool is_built = try_to_build(build, true, &forgiven);
    if (is_built || forgiven.line > end->line)
        *end = forgiven;
    return is_built;
}

static bool try_other_language(Build *build, End *end)
{
    const Toolchain *other = build->toolchain == &gcc_toolchain ? &gxx_toolchain : &gcc_toolchain;
    End second = end_of_kind(ENDED_WELL);
    if (!build_open(build, other, &second))
        return false;

    /* Whichever compiler got further has found the real mistake. */
    bool is_built = try_with_toolchain(build, &second);
    if (is_built || second.line > end->line)
        *end = second;
    return is_built;
}

/* Not finding what another system would have provided is no fault of the program's. */
static void excuse_what_is_missing(const Build *build, End *end)
{
    Voice *voice = build->voice;
    g_autofree char *header = pattern_find("^(.*): No such file", end->said);
    g_autofree char *name = pattern_find(undefined_name, end->said);

    if (header != NULL && pattern_is_in("graphics|easyx|ege|gl/|sdl|^q[a-z]+$", header)) {
        end_as_untested(end, SAY(voice, MSG_RUNNING_NEEDS_WINDOW, TEXT("name", header)));
    } else if (header != NULL && !pattern_is_in("^(?:studio|stido|sdtio|stdoi)\\.h$", header)) {
        end_as_untested(end, SAY(voice, MSG_RUNNING_NEEDS_LIBRARY, TEXT("name", header)));
    } else if (name != NULL) {
        bool uses_windows = pattern_is_in("(?i)\\b(?:windows|conio|tchar)\\.h", build->code);
        bool has_win_main = strcmp(name, "main") == 0 && strstr(build->code, "WinMain") != NULL;
        if (pattern_is_in(foreign_names, name) || has_win_main ||
            (uses_windows && pattern_is_in(windows_names, name)))
            end_as_untested(end, SAY(voice, MSG_RUNNING_NEEDS_SYSTEM, TEXT("name", name)));
    }
}

static bool prepare(Build *build, End *end)
{
    bool is_surely_cpp = pattern_is_in(cpp_code, build->code);
    if (is_surely_cpp && build->toolchain != &gxx_toolchain &&
        !build_open(build, &gxx_toolchain, end))
        return false;

    bool is_built = try_with_toolchain(build, end);
    if (end->kind == ENDED_UNBUILT && !is_surely_cpp && !pattern_is_in(common_errors, end->said))
        is_built = try_other_language(build, end);
    if (end->kind == ENDED_UNBUILT)
        excuse_what_is_missing(build, end);

    build->command = g_strsplit("../program", " ", -1);
    return is_built;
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
    if (end->kind != ENDED_CRASHED && end->kind != ENDED_TOO_DEEP)
        return false;

    g_auto(Note) note = note_read(outcome);
    if (note.place != NULL && pattern_is_in("\\A(?:0x\\w+ )+\\z", note.place))
        locate_addresses(build, note.place, end);

    g_autofree char *complaint = pattern_find(
        "(terminate called.*|Assertion .*|stack smashing detected|free\\(\\): .*|double free.*)",
        outcome->errors->str);
    if (complaint != NULL)
        quote_with_plain_marks(build, end, complaint);

    if (strstr(outcome->errors->str, "locale::facet") != NULL)
        end_as_untested(end, SAY(build->voice, MSG_RUNNING_NEEDS_SYSTEM, TEXT("name", "locale")));
    return false;
}

#define GNU_TOOLCHAIN(command)                                                                     \
    {                                                                                              \
        .name = (command), .package = (command), .probe = "-dumpversion", .cpu_seconds = 2,        \
        .argument_pattern = "\\barg[vs]\\s*\\[", .prepare = prepare, .review = review,             \
    }

const Toolchain gcc_toolchain = GNU_TOOLCHAIN("gcc");
const Toolchain gxx_toolchain = GNU_TOOLCHAIN("g++");
