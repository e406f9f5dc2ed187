/* Puts what could not be followed into words, with its line and a row of carets. */
#include <string.h>

#include "base/text.h"
#include "hanoi/reader/program.h"
#include "messages/error.h"

enum { MOST_BEFORE = 50, MOST_AFTER = 70 };

static char *shown(const char *start, const char *end)
{
    g_autofree char *part = g_strdelimit(g_strndup(start, (size_t)(end - start)), "\t\n", ' ');
    return text_make_printable(part);
}

static const char *characters_on(const char *at, const char *limit, int count)
{
    for (; at < limit && count > 0; count--)
        at = g_utf8_next_char(at);
    return MIN(at, limit);
}

static void quote(const SyntaxTree *tree, const Syntax *where, ReaderError *obstacle)
{
    const char *start = tree->text + where->start;
    const char *line_end = characters_on(start, start + strcspn(start, "\n"), MOST_AFTER);
    const char *line_start = start;
    for (int count = 0; line_start > tree->text && line_start[-1] != '\n' && count < MOST_BEFORE;
         count++)
        line_start = g_utf8_prev_char(line_start);
    g_autofree char *before = g_strchug(shown(line_start, start));
    g_autofree char *construct =
        g_strchomp(shown(start, CLAMP(tree->text + where->end, start, line_end)));
    g_autofree char *rest = shown(start, line_end);
    g_autofree char *carets = g_strnfill((size_t)MAX(1, text_width(construct)), '^');
    obstacle->line = 1;
    for (const char *at = tree->text; at < start; at++)
        obstacle->line += *at == '\n';
    g_snprintf(obstacle->quote, sizeof obstacle->quote, "%4d | %s%s\n     | %*s%s", obstacle->line,
               before, rest, text_width(before), "", carets);
}

/* A Chinese keyboard types ； and （ by default, and they look much like ; and (. */
static bool tell_of_wide_sign(const char *at, ReaderError *obstacle)
{
    gunichar wide = g_utf8_get_char(at);
    gunichar narrow = wide == U'“' || wide == U'”' ? '"' : text_narrow_character(wide);
    if (narrow == wide || !g_unichar_ispunct(narrow))
        return false;
    g_autofree char *sign = g_utf8_substring(at, 0, 1);
    FAIL(&obstacle->error, MSG_CODE_WIDE_SIGN, NUMBER("line", obstacle->line), TEXT("sign", sign),
         TEXT("narrow", ((char[]){(char)narrow, '\0'})));
    return obstacle->is_a_mistake = true;
}

static bool is_a_mistake(Message problem)
{
    return problem == MSG_CODE_TEXT_PLUS_NUMBER || problem == MSG_CODE_WRONG_FORMAT ||
           problem == MSG_CODE_SIZE_IS_TEXT || problem == MSG_CODE_NOT_DECLARED_GLOBAL ||
           problem == MSG_CODE_RETURNS_NOTHING || problem == MSG_CODE_PILE_IS_SHORT ||
           problem == MSG_CODE_PILE_IS_COPY;
}

bool obstruct(const SyntaxTree *tree, Snag snag, ReaderError *obstacle)
{
    if (obstacle == NULL)
        return false;
    const Syntax *where = snag.where;
    const char *start = where != NULL ? tree->text + where->start : "";
    const char *end = where != NULL ? MAX(start, tree->text + where->end) : start;
    g_autofree char *construct = g_strchomp(
        shown(start, characters_on(start, MIN(end, start + strcspn(start, "\n")), MOST_AFTER)));
    bool is_function = where != NULL && where->kind == SYNTAX_FUNCTION && where->text != NULL;
    obstacle->line = 0;
    obstacle->quote[0] = '\0';
    if (where != NULL)
        quote(tree, where, obstacle);
    obstacle->is_a_mistake = is_a_mistake(snag.problem);
    if (snag.problem == MSG_CODE_NOT_PARSED && tell_of_wide_sign(start, obstacle))
        return false;
    if (snag.problem == MSG_CODE_NOT_PARSED && construct[0] == '\0')
        return FAIL(&obstacle->error, MSG_CODE_PART_MISSING, NUMBER("line", obstacle->line));
    return FAIL(&obstacle->error, snag.problem, NUMBER("line", obstacle->line),
                TYPED("construct", is_function ? where->text : construct),
                NUMBER("limit", MAX_CODE_NESTING));
}
