#include "hanoi/homework/code.h"

#include <string.h>

static const char *past(const char *at, const char *closing)
{
    const char *found = strstr(at, closing);
    return found != NULL ? found + strlen(closing) : at + strlen(at);
}

/* This and the next return the place after what starts here, or NULL if none does. */
static const char *end_of_comment(const char *at, Dialect language)
{
    if (language == DIALECT_PYTHON)
        return *at == '#' ? at + strcspn(at, "\n") : NULL;
    if (at[0] == '/' && at[1] == '/')
        return at + strcspn(at, "\n");
    return at[0] == '/' && at[1] == '*' ? past(at + 2, "*/") : NULL;
}

static const char *end_of_string(const char *at, Dialect language)
{
    if (*at == '`' && language == DIALECT_JAVASCRIPT)
        return past(at + 1, "`");
    if (*at != '"' && *at != '\'')
        return NULL;
    if (at[1] == *at && at[2] == *at)
        return past(at + 3, *at == '"' ? "\"\"\"" : "'''");

    const char *end = at + 1;
    while (*end != '\0' && *end != '\n' && *end != *at)
        end += *end == '\\' && end[1] != '\0' ? 2 : 1;
    return *end == *at ? end + 1 : end;
}

char *code_mask(const char *text, Dialect language)
{
    char *masked = g_strdup(text);
    for (const char *at = text; *at != '\0';) {
        char mask = ' ';
        const char *end = end_of_comment(at, language);
        if (end == NULL) {
            mask = '"';
            end = end_of_string(at, language);
        }
        if (end == NULL) {
            at++;
            continue;
        }

        for (; at < end; at++)
            if (*at != '\n')
                masked[at - text] = mask;
    }
    return masked;
}

bool code_has_solver(const char *masked)
{
    return text_matches(masked, "\\b(?!(?:range|for|if|while|print|printf|log|format)\\b)\\w++ *\\("
                                "(?=[^();,]{0,80},[^();,]{0,80},)"
                                "[^();]{0,200}?(?:\\w *- *1 *[,)]|-- *\\w+ *[,)])");
}

bool text_has_solver(const char *text, Dialect language)
{
    g_autofree char *masked = code_mask(text, language);
    return code_has_solver(masked);
}

bool code_has_main(const char *masked)
{
    return text_matches(masked, "\\b(?:_t)?main\\s*\\([^(){};]*\\)[\\w\\s,.]*\\{");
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
