/* Each wrong program is the usual solver with one line replaced. This file lists them, and writes
 * them in any of the five languages. */
#include "course/questions/buggy_programs.h"

#include <assert.h>
#include <string.h>

/* ---- The programs ---- */

/* The parts of the solver's body. */
typedef enum { BASE_CASE, FIRST_CALL, OWN_MOVE, SECOND_CALL } Part;

enum { NO_PEG = -1, FROM = HANOI_FROM, TO = HANOI_TO, AUX = HANOI_AUX };

typedef struct {
    const char *about_n; /* a base case's test, or the disks of a call */
    int pegs[PEG_ROLES]; /* the two that are printed, if any; or a call's from, to and aux */
} Statement;

static const Statement stops_at_one = {"n == 1", {FROM, TO}};
static const Statement stops_at_zero = {"n <= 0", {NO_PEG}};

typedef struct {
    const Statement *base_case; /* of the right program */
    Part part;
    Statement wrong;
} Replacement;

static const Replacement replacements[BUGGY_PROGRAM_COUNT] = {
    {&stops_at_one, FIRST_CALL, {"n - 1", {FROM, TO, AUX}}},
    {&stops_at_one, SECOND_CALL, {"n - 1", {AUX, FROM, TO}}},
    {&stops_at_one, OWN_MOVE, {NULL, {FROM, AUX}}},
    {&stops_at_zero, BASE_CASE, {"n <= 1", {NO_PEG}}},
    {&stops_at_zero, FIRST_CALL, {"n - 2", {FROM, AUX, TO}}},
    {&stops_at_one, SECOND_CALL, {"n - 1", {FROM, TO, AUX}}},
    {&stops_at_one, BASE_CASE, {"n == 0", {FROM, TO}}},
    {&stops_at_one, OWN_MOVE, {NULL, {TO, FROM}}},
    {&stops_at_zero, SECOND_CALL, {"n - 2", {AUX, TO, FROM}}},
    {&stops_at_one, FIRST_CALL, {"n - 1", {AUX, FROM, TO}}},
    {&stops_at_one, BASE_CASE, {"n == 1", {FROM, AUX}}},
    {&stops_at_zero, SECOND_CALL, {"n - 1", {TO, AUX, FROM}}},
    {&stops_at_one, OWN_MOVE, {NULL, {AUX, TO}}},
    {&stops_at_zero, FIRST_CALL, {"n - 1", {AUX, TO, FROM}}},
    {&stops_at_one, BASE_CASE, {"n == 1", {NO_PEG}}},
    {&stops_at_zero, SECOND_CALL, {"n - 1", {FROM, AUX, TO}}},
    {&stops_at_zero, FIRST_CALL, {"n - 1", {FROM, TO, AUX}}},
    {&stops_at_one, BASE_CASE, {"n == 1", {TO, FROM}}},
    {&stops_at_zero, SECOND_CALL, {"n - 1", {AUX, FROM, TO}}},
    {&stops_at_one, FIRST_CALL, {"n - 1", {TO, AUX, FROM}}},
};

/* ---- The languages ---- */

/* In these patterns, $1, $2 and so on stand for what is filled in. */
typedef struct {
    const char *pegs[PEG_ROLES]; /* their names */
    const char *header;          /* with the three pegs */
    const char *stop;            /* with the test */
    const char *print_and_stop;  /* with the test and the printing */
    const char *print;           /* with two pegs */
    const char *semicolon;
    const char *ending; /* with the first call */
} Patterns;

#define STOP_IN_BRACES "    if ($1) {\n        $2\n        return;\n    }"

static const Patterns languages[] = {
    [DIALECT_C] =
        {
            .pegs = {"from", "to", "aux"},
            .header = "void hanoi(int n, char *$1, char *$2, char *$3) {",
            .stop = "    if ($1) return;",
            .print_and_stop = "    if ($1) { $2 return; }",
            .print = "printf(\"%s->%s \", $1, $2);",
            .semicolon = ";",
            .ending = "}\nint main(void) { $1; }",
        },
    [DIALECT_CPP] =
        {
            .pegs = {"from", "to", "aux"},
            .header = "void hanoi(int n, string $1, string $2, string $3) {",
            .stop = "    if ($1) return;",
            .print_and_stop = STOP_IN_BRACES,
            .print = "cout << $1 << \"->\" << $2 << \" \";",
            .semicolon = ";",
            .ending = "}\nint main() { $1; }",
        },
    [DIALECT_JAVA] =
        {
            .pegs = {"from", "to", "aux"},
            .header = "static void hanoi(int n, String $1, String $2, String $3) {",
            .stop = "    if ($1) return;",
            .print_and_stop = STOP_IN_BRACES,
            .print = "System.out.print($1 + \"->\" + $2 + \" \");",
            .semicolon = ";",
            .ending = "}\npublic static void main(String[] args) { $1; }",
        },
    [DIALECT_PYTHON] =
        {
            .pegs = {"src", "dst", "aux"},
            .header = "def hanoi(n, $1, $2, $3):",
            .stop = "    if $1:\n        return",
            .print_and_stop = "    if $1:\n        $2\n        return",
            .print = "print(f\"{$1}->{$2}\", end=\" \")",
            .semicolon = "",
            .ending = "$1",
        },
    [DIALECT_JAVASCRIPT] =
        {
            .pegs = {"from", "to", "aux"},
            .header = "function hanoi(n, $1, $2, $3) {",
            .stop = "    if ($1) return;",
            .print_and_stop = STOP_IN_BRACES,
            .print = "process.stdout.write(`${$1}->${$2} `);",
            .semicolon = ";",
            .ending = "}\n$1;",
        },
};

/* ---- Writing ---- */

typedef struct {
    TextPool *pool;
    Dialect language;
    bool goal_is_last;
} Writer;

static const char *fill(const Writer *writer, const char *pattern, const char *const values[3])
{
    GString *text = g_string_new(NULL);
    for (const char *at = pattern; *at != '\0'; at++) {
        if (at[0] == '$' && g_ascii_isdigit(at[1])) {
            at++;
            g_string_append(text, values[*at - '1']);
        } else {
            g_string_append_c(text, *at);
        }
    }
    return pool_keep(writer->pool, g_string_free(text, FALSE));
}

#define FILL(writer, pattern, ...) fill(writer, pattern, (const char *const[3]){__VA_ARGS__})

/* Fills in three pegs, which are given by role, in the order that the solver takes them. */
static const char *fill_pegs(const Writer *writer, const char *pattern,
                             const char *const pegs[PEG_ROLES])
{
    if (writer->goal_is_last)
        return FILL(writer, pattern, pegs[FROM], pegs[AUX], pegs[TO]);
    return FILL(writer, pattern, pegs[FROM], pegs[TO], pegs[AUX]);
}

static const char *write_call(const Writer *writer, const char *disks,
                              const char *const pegs[PEG_ROLES])
{
    return pool_printf(writer->pool, "hanoi(%s, %s)", disks, fill_pegs(writer, "$1, $2, $3", pegs));
}

static const char *write_print(const Writer *writer, Statement statement)
{
    const Patterns *patterns = &languages[writer->language];
    const int *pegs = statement.pegs;
    return FILL(writer, patterns->print, patterns->pegs[pegs[0]], patterns->pegs[pegs[1]]);
}

static const char *write_base_case(const Writer *writer, Statement statement)
{
    const Patterns *patterns = &languages[writer->language];
    g_autoptr(GString) test = g_string_new(statement.about_n);
    if (writer->language == DIALECT_JAVASCRIPT)
        g_string_replace(test, "==", "===", 1);

    if (statement.pegs[0] != NO_PEG)
        return FILL(writer, patterns->print_and_stop, test->str, write_print(writer, statement));

    /* In C, one that has lost its printing keeps its braces. */
    if (writer->language == DIALECT_C && g_str_equal(test->str, stops_at_one.about_n))
        return FILL(writer, "    if ($1) { return; }", test->str);
    return FILL(writer, patterns->stop, test->str);
}

static const char *write_part(const Writer *writer, Part part, Statement statement)
{
    const Patterns *patterns = &languages[writer->language];
    if (part == BASE_CASE)
        return write_base_case(writer, statement);
    if (part == OWN_MOVE)
        return pool_printf(writer->pool, "    %s", write_print(writer, statement));

    const char *pegs[PEG_ROLES];
    for (int i = 0; i < PEG_ROLES; i++)
        pegs[i] = patterns->pegs[statement.pegs[i]];
    const char *call = write_call(writer, statement.about_n, pegs);
    return pool_printf(writer->pool, "    %s%s", call, patterns->semicolon);
}

static const char *write_string(TextPool *pool, const char *text)
{
    g_autoptr(GString) escaped = g_string_new(text);
    g_string_replace(escaped, "\\", "\\\\", 0);
    g_string_replace(escaped, "\"", "\\\"", 0);
    return pool_printf(pool, "\"%s\"", escaped->str);
}

static const char *write_first_call(const Writer *writer, const Run *run, const char *const *names)
{
    TextPool *pool = writer->pool;
    const char *pegs[PEG_ROLES] = {
        [FROM] = write_string(pool, names[run->from]),
        [TO] = write_string(pool, names[run->to]),
        [AUX] = write_string(pool, names[third_peg(run->from, run->to)]),
    };
    return write_call(writer, pool_printf(pool, "%d", run->puzzle.disks), pegs);
}

/* With no replacement, it is the right program. */
static const char *write_program(const Writer *writer, const Run *run, Statement base_case,
                                 const Replacement *replacement)
{
    Statement body[] = {
        [BASE_CASE] = base_case,
        [FIRST_CALL] = {"n - 1", {FROM, AUX, TO}},
        [OWN_MOVE] = {NULL, {FROM, TO}},
        [SECOND_CALL] = {"n - 1", {AUX, TO, FROM}},
    };
    if (replacement != NULL)
        body[replacement->part] = replacement->wrong;

    const Patterns *patterns = &languages[writer->language];
    g_autoptr(GPtrArray) parts = g_ptr_array_new();
    strings_add(parts, fill_pegs(writer, patterns->header, patterns->pegs));
    for (Part part = BASE_CASE; part <= SECOND_CALL; part++)
        strings_add(parts, write_part(writer, part, body[part]));

    /* The first call is not shown. It says A, B and C, since the reader stands those in order. */
    static const char *const letters[] = {"A", "B", "C"};
    strings_add(parts, FILL(writer, patterns->ending, write_first_call(writer, run, letters)));
    return pool_printf(writer->pool, "%s\n", pool_join(writer->pool, "\n", parts));
}

/* Where printing has a line of its own, a base case that lacks it is a line short. So it is mended
 * in its test instead. */
static Statement right_base_case(const Replacement *replacement, Dialect language)
{
    bool prints_nothing = replacement->part == BASE_CASE && replacement->wrong.pegs[0] == NO_PEG;
    bool should_print = replacement->base_case->pegs[0] != NO_PEG;
    if (prints_nothing && should_print && strchr(languages[language].print_and_stop, '\n') != NULL)
        return (Statement){"n == 0", {NO_PEG}};
    return *replacement->base_case;
}

BuggyProgram buggy_program(TextPool *pool, int number, const Run *run, bool goal_is_last)
{
    assert(number >= 0 && number < BUGGY_PROGRAM_COUNT);
    const Replacement *replacement = &replacements[number];
    const Writer writer = {pool, run->code_language, goal_is_last};

    Statement base_case = right_base_case(replacement, run->code_language);
    const char *text = write_program(&writer, run, base_case, replacement);
    g_auto(GStrv) wrong = g_strsplit(text, "\n", -1);
    g_auto(GStrv) right = g_strsplit(write_program(&writer, run, base_case, NULL), "\n", -1);

    int index = 0;
    while (g_str_equal(wrong[index], right[index]))
        index++;
    return (BuggyProgram){
        .text = text,
        .wrong_line = index + 1,
        .right_line = pool_printf(pool, "%s", g_strchug(right[index])),
    };
}

const char *buggy_first_call(TextPool *pool, const Run *run, bool goal_is_last)
{
    const Puzzle *puzzle = &run->puzzle;
    const Writer writer = {pool, run->code_language, goal_is_last};
    const char *const names[] = {puzzle->names[0], puzzle->names[1], puzzle->names[2]};
    return write_first_call(&writer, run, names);
}
