/* Masks the comments and strings in code, so that regular expressions can search the rest. */
#include "hanoi/homework/code.h"

#include <string.h>

/* A call with three arguments or more, of which one is made smaller by 1. */
static const char RECURSIVE_CALL[] =
    "\\b(?!(?:range|for|if|while|print|printf|log|format)\\b)\\w++ *\\("
    "(?=[^();,]{0,80},[^();,]{0,80},)"
    "[^();]{0,200}?(?:\\w *- *1 *[,)]|-- *\\w+ *[,)])";

static const char MAIN_FUNCTION[] = "\\b(?:_t)?main\\s*\\([^(){};]*\\)[\\w\\s,.]*\\{";

/* The place after the next closing mark, or else the text's end. */
static const char *past(const char *at, const char *closing)
{
    const char *found = strstr(at, closing);
    if (found == NULL)
        return at + strlen(at);
    return found + strlen(closing);
}

/* This and the next return the place after what starts here, or NULL if none does. */
static const char *end_of_comment(const char *at, Dialect language)
{
    bool is_python = language == DIALECT_PYTHON;
    if (is_python && at[0] == '#')
        return at + strcspn(at, "\n");
    if (is_python || at[0] != '/')
        return NULL;

    if (at[1] == '/')
        return at + strcspn(at, "\n");
    if (at[1] == '*')
        return past(at + 2, "*/");
    return NULL;
}

static const char *end_of_string(const char *at, Dialect language)
{
    char quote = *at;
    if (quote == '`' && language == DIALECT_JAVASCRIPT)
        return past(at + 1, "`");
    if (quote != '"' && quote != '\'')
        return NULL;

    const char triple[] = {quote, quote, quote, '\0'};
    if (g_str_has_prefix(at, triple))
        return past(at + strlen(triple), triple);

    /* A string that is never closed ends with its line. */
    const char *end = at + 1;
    while (*end != '\0' && *end != '\n' && *end != quote) {
        bool is_escape = end[0] == '\\' && end[1] != '\0';
        end += is_escape ? 2 : 1;
    }
    return *end == quote ? end + 1 : end;
}

/* Line ends are kept, so that lines keep their numbers. */
static void fill(char *start, ptrdiff_t length, char mask)
{
    for (ptrdiff_t i = 0; i < length; i++)
        if (start[i] != '\n')
            start[i] = mask;
}

char *code_mask(const char *text, Dialect language)
{
    char *masked = g_strdup(text);
    const char *at = text;
    while (*at != '\0') {
        const char *comment_end = end_of_comment(at, language);
        const char *string_end = end_of_string(at, language);
        char *copy = masked + (at - text);

        if (comment_end != NULL) {
            fill(copy, comment_end - at, ' ');
            at = comment_end;
        } else if (string_end != NULL) {
            fill(copy, string_end - at, '"');
            at = string_end;
        } else {
            at++;
        }
    }
    return masked;
}

bool code_has_solver(const char *masked)
{
    return text_matches(masked, RECURSIVE_CALL);
}

bool text_has_solver(const char *text, Dialect language)
{
    g_autofree char *masked = code_mask(text, language);
    return code_has_solver(masked);
}

bool code_has_main(const char *masked)
{
    return text_matches(masked, MAIN_FUNCTION);
}

int code_bracket_balance(const char *masked)
{
    int balance = 0;
    for (const char *at = masked; *at != '\0'; at++) {
        if (strchr("([{", *at) != NULL)
            balance++;
        else if (strchr(")]}", *at) != NULL)
            balance--;
    }
    return balance;
}

bool text_matches(const char *text, const char *expression)
{
    return g_regex_match_simple(expression, text, G_REGEX_MULTILINE, 0);
}

GPtrArray *text_find_all(const char *text, const char *expression)
{
    /* As bytes, or else the whole text is checked for UTF-8 again at every match. */
    g_autoptr(GRegex) regex = g_regex_new(expression, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    GPtrArray *found = g_ptr_array_new_with_free_func(g_free);

    g_regex_match(regex, text, 0, &match);
    while (g_match_info_matches(match)) {
        g_ptr_array_add(found, g_match_info_fetch(match, 1));
        g_match_info_next(match, NULL);
    }
    return found;
}
