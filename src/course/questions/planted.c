#include "course/questions/planted.h"

enum { BASE = 2, FIRST_CALL, OWN_MOVE, SECOND_CALL };

#define PRINT(pegs) "printf(\"%s->%s \", " pegs ");"
#define STOPS_AT_ONE "if (n == 1) { " PRINT("from, to") " return; }"
#define STOPS_AT_ZERO "if (n <= 0) return;"

/* A line of the solver. A call's pegs are initials, for its from, to and aux in that order. */
typedef struct {
    const char *text; /* of a call, only its size */
    const char *pegs; /* NULL if it is no call */
} Statement;

typedef struct {
    const char *base; /* of the right program */
    int line;
    Statement wrong;
} Plant;

static const Plant plants[PLANTED_BUGS] = {
    {STOPS_AT_ONE, FIRST_CALL, {"n - 1", "fta"}},
    {STOPS_AT_ONE, SECOND_CALL, {"n - 1", "aft"}},
    {STOPS_AT_ONE, OWN_MOVE, {PRINT("from, aux"), NULL}},
    {STOPS_AT_ZERO, BASE, {"if (n <= 1) return;", NULL}},
    {STOPS_AT_ZERO, FIRST_CALL, {"n - 2", "fat"}},
    {STOPS_AT_ONE, SECOND_CALL, {"n - 1", "fta"}},
    {STOPS_AT_ONE, BASE, {"if (n == 0) { " PRINT("from, to") " return; }", NULL}},
    {STOPS_AT_ONE, OWN_MOVE, {PRINT("to, from"), NULL}},
    {STOPS_AT_ZERO, SECOND_CALL, {"n - 2", "atf"}},
    {STOPS_AT_ONE, FIRST_CALL, {"n - 1", "aft"}},
    {STOPS_AT_ONE, BASE, {"if (n == 1) { " PRINT("from, aux") " return; }", NULL}},
    {STOPS_AT_ZERO, SECOND_CALL, {"n - 1", "taf"}},
    {STOPS_AT_ONE, OWN_MOVE, {PRINT("aux, to"), NULL}},
    {STOPS_AT_ZERO, FIRST_CALL, {"n - 1", "atf"}},
    {STOPS_AT_ONE, BASE, {"if (n == 1) { return; }", NULL}},
    {STOPS_AT_ZERO, SECOND_CALL, {"n - 1", "fat"}},
    {STOPS_AT_ZERO, FIRST_CALL, {"n - 1", "fta"}},
    {STOPS_AT_ONE, BASE, {"if (n == 1) { " PRINT("to, from") " return; }", NULL}},
    {STOPS_AT_ZERO, SECOND_CALL, {"n - 1", "aft"}},
    {STOPS_AT_ONE, FIRST_CALL, {"n - 1", "taf"}},
};

static const char *write_call(const Setting *setting, const char *size, const char *from,
                              const char *to, const char *aux)
{
    return pool_printf(setting->pool, "hanoi(%s, %s, %s, %s)", size, from,
                       setting->goal_is_last ? aux : to, setting->goal_is_last ? to : aux);
}

static const char *parameter(char initial)
{
    return initial == 'f' ? "from" : initial == 't' ? "to" : "aux";
}

static const char *write_statement(const Setting *setting, Statement statement)
{
    const char *pegs = statement.pegs;
    if (pegs == NULL)
        return statement.text;
    return pool_printf(setting->pool, "%s;",
                       write_call(setting, statement.text, parameter(pegs[0]), parameter(pegs[1]),
                                  parameter(pegs[2])));
}

static const char *write_string(TextPool *pool, const char *text)
{
    g_autoptr(GString) escaped = g_string_new(text);
    g_string_replace(escaped, "\\", "\\\\", 0);
    g_string_replace(escaped, "\"", "\\\"", 0);
    return pool_printf(pool, "\"%s\"", escaped->str);
}

static const char *write_first_call(const Setting *setting, const char *const *names)
{
    TextPool *pool = setting->pool;
    return write_call(setting, pool_printf(pool, "%d", setting->run->puzzle.disks),
                      write_string(pool, names[setting->run->from]),
                      write_string(pool, names[setting->run->to]),
                      write_string(pool, names[third_peg(setting->run->from, setting->run->to)]));
}

static Statement right_statement(const Plant *plant, int line)
{
    const Statement body[] = {
        {plant->base, NULL}, {"n - 1", "fat"}, {PRINT("from, to"), NULL}, {"n - 1", "atf"}};
    return body[line - BASE];
}

/* Its main() is not shown. It says A, B and C, which the checker stands in that order. */
static const char *write_program(const Setting *setting, const Plant *plant)
{
    static const char *const letters[] = {"A", "B", "C"};
    GString *text = g_string_new(NULL);
    g_string_printf(text, "void %s {\n",
                    write_call(setting, "int n", "char *from", "char *to", "char *aux"));
    for (int line = BASE; line <= SECOND_CALL; line++) {
        Statement statement = line == plant->line ? plant->wrong : right_statement(plant, line);
        g_string_append_printf(text, "    %s\n", write_statement(setting, statement));
    }
    g_string_append_printf(text, "}\nint main(void) { %s; }\n", write_first_call(setting, letters));
    return pool_keep(setting->pool, g_string_free(text, FALSE));
}

Planted planted_program(const Setting *setting, int number)
{
    const Plant *plant = &plants[number];
    return (Planted){.text = write_program(setting, plant),
                     .line = plant->line,
                     .right_line = write_statement(setting, right_statement(plant, plant->line))};
}

const char *planted_first_call(const Setting *setting)
{
    const Puzzle *puzzle = &setting->run->puzzle;
    const char *const names[] = {puzzle->names[0], puzzle->names[1], puzzle->names[2]};
    return write_first_call(setting, names);
}
