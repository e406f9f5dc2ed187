/* Puts what could not be followed into words, with its line and a row of carets. */
#include "hanoi/reader/problem.h"

#include <string.h>

#include "base/text.h"
#include "messages/error.h"

/* How many characters of a line are quoted, before the construct and from its start on. */
enum { MOST_BEFORE = 50, MOST_AFTER = 70 };

static char *printable_copy(const char *start, const char *end)
{
    g_autofree char *part = g_strndup(start, (size_t)(end - start));
    g_strdelimit(part, "\t\n", ' ');
    return text_make_printable(part);
}

static const char *quote_start(const char *text, const char *at)
{
    for (int count = 0; count < MOST_BEFORE && at > text && at[-1] != '\n'; count++)
        at = g_utf8_prev_char(at);
    return at;
}

static const char *quote_end(const char *at)
{
    for (int count = 0; count < MOST_AFTER && *at != '\0' && *at != '\n'; count++)
        at = g_utf8_next_char(at);
    return at;
}

/* As much of a construct as is quoted. */
static char *construct_text(const SyntaxTree *tree, const Syntax *where)
{
    if (where == NULL)
        return g_strdup("");

    const char *start = tree->text + where->start;
    const char *line_end = quote_end(start);
    const char *end = CLAMP(tree->text + where->end, start, line_end);
    return g_strchomp(printable_copy(start, end));
}

static void quote_line(const SyntaxTree *tree, const Syntax *where, const char *construct,
                       ReaderError *error)
{
    const char *start = tree->text + where->start;
    error->line = 1;
    for (const char *at = tree->text; at < start; at++)
        if (*at == '\n')
            error->line++;

    g_autofree char *before = g_strchug(printable_copy(quote_start(tree->text, start), start));
    g_autofree char *rest = printable_copy(start, quote_end(start));
    g_autofree char *carets = g_strnfill((size_t)MAX(1, text_width(construct)), '^');
    g_snprintf(error->quote, sizeof error->quote, "%4d | %s%s\n     | %*s%s", error->line, before,
               rest, text_width(before), "", carets);
}

/* A Chinese keyboard types ； and （ by default, and they look much like ; and (. This gives the
 * sign that was meant, or 0. */
static char narrow_sign_for(gunichar wide)
{
    if (wide == U'“' || wide == U'”')
        return '"';
    if (wide == U'‘' || wide == U'’')
        return '\'';

    gunichar narrow = text_narrow_character(wide);
    if (narrow == wide || !g_unichar_ispunct(narrow))
        return '\0';
    return (char)narrow;
}

bool is_wide_sign(const char *text)
{
    return narrow_sign_for(g_utf8_get_char(text)) != '\0';
}

void point_at_mistake(const SyntaxTree *tree, const Syntax *where, ReaderError *error)
{
    g_autofree char *construct = construct_text(tree, where);
    quote_line(tree, where, construct, error);
    error->is_a_mistake = true;
}

static bool is_a_mistake(Message message)
{
    switch (message) {
    case MSG_CODE_TEXT_PLUS_NUMBER:
    case MSG_CODE_WRONG_FORMAT:
    case MSG_CODE_SIZE_IS_TEXT:
    case MSG_CODE_NOT_DECLARED_GLOBAL:
    case MSG_CODE_RETURNS_NOTHING:
    case MSG_CODE_PILE_IS_SHORT:
    case MSG_CODE_PILE_IS_COPY:
        return true;
    default:
        return false;
    }
}

bool report_problem(const SyntaxTree *tree, Problem problem, ReaderError *error)
{
    if (error == NULL)
        return false;

    const Syntax *where = problem.where;
    g_autofree char *construct = construct_text(tree, where);
    error->is_a_mistake = is_a_mistake(problem.message);
    error->line = 0;
    error->quote[0] = '\0';
    if (where != NULL)
        quote_line(tree, where, construct, error);

    if (problem.message == MSG_CODE_NOT_PARSED) {
        const char *start = where != NULL ? tree->text + where->start : "";
        char narrow[] = {narrow_sign_for(g_utf8_get_char(start)), '\0'};
        if (narrow[0] != '\0') {
            g_autofree char *sign = g_utf8_substring(start, 0, 1);
            error->is_a_mistake = true;
            return FAIL(&error->error, MSG_CODE_WIDE_SIGN, NUMBER("line", error->line),
                        TEXT("sign", sign), TEXT("narrow", narrow));
        }
        if (construct[0] == '\0')
            return FAIL(&error->error, MSG_CODE_PART_MISSING, NUMBER("line", error->line));
    }

    bool is_function = where != NULL && where->kind == SYNTAX_FUNCTION && where->text != NULL;
    return FAIL(&error->error, problem.message, NUMBER("line", error->line),
                TYPED("construct", is_function ? where->text : construct),
                NUMBER("limit", MAX_CODE_NESTING));
}
