/* Each wrong program is the usual solver with one line replaced. This file lists and writes them.
 */
#include "course/questions/buggy_programs.h"

#include <assert.h>

/* The lines of the solver's body. */
enum { BASE_CASE = 2, FIRST_CALL, OWN_MOVE, SECOND_CALL };

#define PRINT(pegs) "printf(\"%s->%s \", " pegs ");"
#define STOPS_AT_ONE "if (n == 1) { " PRINT("from, to") " return; }"
#define STOPS_AT_ZERO "if (n <= 0) return;"

typedef struct {
    const char *disks, *from, *to, *aux;
} Arguments;

/* A call is kept as its arguments, since their order varies. */
typedef struct {
    const char *text; /* NULL for a call */
    Arguments call;
} Statement;

typedef struct {
    const char *base_case; /* of the right program */
    int line;
    Statement wrong;
} Replacement;

static const Replacement replacements[BUGGY_PROGRAM_COUNT] = {
    {STOPS_AT_ONE, FIRST_CALL, {.call = {"n - 1", "from", "to", "aux"}}},
    {STOPS_AT_ONE, SECOND_CALL, {.call = {"n - 1", "aux", "from", "to"}}},
    {STOPS_AT_ONE, OWN_MOVE, {.text = PRINT("from, aux")}},
    {STOPS_AT_ZERO, BASE_CASE, {.text = "if (n <= 1) return;"}},
    {STOPS_AT_ZERO, FIRST_CALL, {.call = {"n - 2", "from", "aux", "to"}}},
    {STOPS_AT_ONE, SECOND_CALL, {.call = {"n - 1", "from", "to", "aux"}}},
    {STOPS_AT_ONE, BASE_CASE, {.text = "if (n == 0) { " PRINT("from, to") " return; }"}},
    {STOPS_AT_ONE, OWN_MOVE, {.text = PRINT("to, from")}},
    {STOPS_AT_ZERO, SECOND_CALL, {.call = {"n - 2", "aux", "to", "from"}}},
    {STOPS_AT_ONE, FIRST_CALL, {.call = {"n - 1", "aux", "from", "to"}}},
    {STOPS_AT_ONE, BASE_CASE, {.text = "if (n == 1) { " PRINT("from, aux") " return; }"}},
    {STOPS_AT_ZERO, SECOND_CALL, {.call = {"n - 1", "to", "aux", "from"}}},
    {STOPS_AT_ONE, OWN_MOVE, {.text = PRINT("aux, to")}},
    {STOPS_AT_ZERO, FIRST_CALL, {.call = {"n - 1", "aux", "to", "from"}}},
    {STOPS_AT_ONE, BASE_CASE, {.text = "if (n == 1) { return; }"}},
    {STOPS_AT_ZERO, SECOND_CALL, {.call = {"n - 1", "from", "aux", "to"}}},
    {STOPS_AT_ZERO, FIRST_CALL, {.call = {"n - 1", "from", "to", "aux"}}},
    {STOPS_AT_ONE, BASE_CASE, {.text = "if (n == 1) { " PRINT("to, from") " return; }"}},
    {STOPS_AT_ZERO, SECOND_CALL, {.call = {"n - 1", "aux", "from", "to"}}},
    {STOPS_AT_ONE, FIRST_CALL, {.call = {"n - 1", "to", "aux", "from"}}},
};

static Statement right_statement(const Replacement *replacement, int line)
{
    switch (line) {
    case BASE_CASE:
        return (Statement){.text = replacement->base_case};
    case FIRST_CALL:
        return (Statement){.call = {"n - 1", "from", "aux", "to"}};
    case OWN_MOVE:
        return (Statement){.text = PRINT("from, to")};
    default:
        return (Statement){.call = {"n - 1", "aux", "to", "from"}};
    }
}

static const char *write_call(TextPool *pool, Arguments call, bool goal_is_last)
{
    if (goal_is_last)
        return pool_printf(pool, "hanoi(%s, %s, %s, %s)", call.disks, call.from, call.aux, call.to);
    return pool_printf(pool, "hanoi(%s, %s, %s, %s)", call.disks, call.from, call.to, call.aux);
}

static const char *write_statement(TextPool *pool, Statement statement, bool goal_is_last)
{
    if (statement.text != NULL)
        return statement.text;
    return pool_printf(pool, "%s;", write_call(pool, statement.call, goal_is_last));
}

static const char *write_string(TextPool *pool, const char *text)
{
    g_autoptr(GString) escaped = g_string_new(text);
    g_string_replace(escaped, "\\", "\\\\", 0);
    g_string_replace(escaped, "\"", "\\\"", 0);
    return pool_printf(pool, "\"%s\"", escaped->str);
}

static Arguments first_arguments(TextPool *pool, const Run *run, const char *const *names)
{
    return (Arguments){
        .disks = pool_printf(pool, "%d", run->puzzle.disks),
        .from = write_string(pool, names[run->from]),
        .to = write_string(pool, names[run->to]),
        .aux = write_string(pool, names[third_peg(run->from, run->to)]),
    };
}

BuggyProgram buggy_program(TextPool *pool, int number, const Run *run, bool goal_is_last)
{
    assert(number >= 0 && number < BUGGY_PROGRAM_COUNT);
    const Replacement *replacement = &replacements[number];
    GString *text = g_string_new(NULL);

    Arguments parameters = {"int n", "char *from", "char *to", "char *aux"};
    g_string_append_printf(text, "void %s {\n", write_call(pool, parameters, goal_is_last));
    for (int line = BASE_CASE; line <= SECOND_CALL; line++) {
        Statement statement = right_statement(replacement, line);
        if (line == replacement->line)
            statement = replacement->wrong;
        g_string_append_printf(text, "    %s\n", write_statement(pool, statement, goal_is_last));
    }
    g_string_append(text, "}\n");

    /* main() is not shown. It says A, B and C, since the reader stands those in that order. */
    static const char *const letters[] = {"A", "B", "C"};
    const char *first_call = write_call(pool, first_arguments(pool, run, letters), goal_is_last);
    g_string_append_printf(text, "int main(void) { %s; }\n", first_call);

    Statement right = right_statement(replacement, replacement->line);
    return (BuggyProgram){
        .text = pool_keep(pool, g_string_free(text, FALSE)),
        .wrong_line = replacement->line,
        .right_line = write_statement(pool, right, goal_is_last),
    };
}

const char *buggy_first_call(TextPool *pool, const Run *run, bool goal_is_last)
{
    const Puzzle *puzzle = &run->puzzle;
    const char *const names[] = {puzzle->names[0], puzzle->names[1], puzzle->names[2]};
    return write_call(pool, first_arguments(pool, run, names), goal_is_last);
}
