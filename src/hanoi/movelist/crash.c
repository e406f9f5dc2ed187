/* Knows a crash by the form in which tools print it, since a report may name one in a sentence. */
#include "hanoi/movelist/crash.h"

static const char STACK_OVERFLOW[] =
    "(^|\" )java\\.lang\\.StackOverflowError\\s*$|^RecursionError: |"
    "RangeError: Maximum call stack|InternalError: too much recursion";

static const char COMPILER_ERROR[] =
    "\\.(java|c|cc|cpp):\\d+(:\\d+)?: *(fatal )?(error|错误)|\\berror C\\d{4}:|\\[Error\\] .*'|"
    "Unresolved compilation problem|^(Syntax|Indentation|Tab)Error: ";

static const char OTHER_CRASH[] =
    "Exception in thread \"|^\\s+at [\\w.$/]+\\(\\w+\\.java:\\d+\\)|Traceback \\(most recent call|"
    "^[A-Z]\\w+Error: |(Segmentation fault|段错误)(:| *\\(|\\s*$)";

/* The most telling comes first: a stack overflow is a crash too. */
static const struct {
    const char *expression;
    Message message;
} kinds[] = {
    {STACK_OVERFLOW, MSG_LIST_SHOWS_OVERFLOW},
    {COMPILER_ERROR, MSG_LIST_SHOWS_COMPILER_ERROR},
    {OTHER_CRASH, MSG_LIST_SHOWS_CRASH},
};

/* From 1; or 0 if none matches. */
static int first_line_matching(const GPtrArray *lines, const char *expression)
{
    g_autoptr(GRegex) regex = g_regex_new(expression, 0, 0, NULL);
    for (guint i = 0; i < lines->len; i++)
        if (g_regex_match(regex, lines->pdata[i], 0, NULL))
            return (int)i + 1;
    return 0;
}

Crash find_crash(const GPtrArray *sample)
{
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        int line = first_line_matching(sample, kinds[i].expression);
        if (line > 0)
            return (Crash){kinds[i].message, line};
    }
    return (Crash){MSG_NONE, 0};
}
