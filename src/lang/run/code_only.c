/* Blanks out comments and strings. Unlike the lexer, it must cope with a program that is broken. */
#include "lang/run/code_only.h"

#include <string.h>

#include "lang/run/regex.h"

/* The place after the comment that starts here; or NULL if none does. */
static const char *end_of_comment(const char *at, Dialect language)
{
    bool is_python = language == DIALECT_PYTHON;
    const char *line_comment = is_python ? "#" : "//";
    if (strncmp(at, line_comment, strlen(line_comment)) == 0)
        return at + strcspn(at, "\n");
    if (is_python || at[0] != '/' || at[1] != '*')
        return NULL;

    const char *closing = strstr(at + strlen("/*"), "*/");
    return closing != NULL ? closing + strlen("*/") : at + strlen(at);
}

/* The length of the quote that opens a string here; or 0. */
static size_t quote_length(const char *at, Dialect language)
{
    if (*at == '`')
        return language == DIALECT_JAVASCRIPT ? 1 : 0;
    if (*at != '"' && *at != '\'')
        return 0;

    bool is_triple = at[1] == at[0] && at[2] == at[0];
    return is_triple ? 3 : 1;
}

/* Where the closing quote stands. A string that lacks one ends with its line, if it cannot span
 * lines, and otherwise with the text. */
static const char *end_of_contents(const char *quote, size_t length)
{
    bool may_span_lines = length > 1 || *quote == '`';
    const char *at = quote + length;
    while (*at != '\0' && strncmp(at, quote, length) != 0) {
        if (*at == '\n' && !may_span_lines)
            break;

        /* Whatever follows a backslash does not end the string. */
        if (at[0] == '\\' && at[1] != '\0')
            at++;
        at++;
    }
    return at;
}

/* Line ends are kept, so that lines keep their numbers. */
static void fill(char *start, const char *end, char filler)
{
    for (char *at = start; at < end; at++)
        if (*at != '\n')
            *at = filler;
}

typedef enum { STRINGS_AS_SPACES, STRINGS_AS_QUOTES } StringMask;

/* Masks the string that starts here, and returns how long it is. */
static size_t mask_string(char *start, size_t quote, StringMask mask)
{
    const char *closing = end_of_contents(start, quote);
    const char *end = *closing == *start ? closing + quote : closing;

    if (mask == STRINGS_AS_SPACES)
        fill(start + quote, closing, ' ');
    else
        fill(start, end, '"');
    return (size_t)(end - start);
}

static char *masked_copy(const char *text, Dialect language, StringMask mask)
{
    char *code = g_strdup(text);
    char *at = code;
    while (*at != '\0') {
        const char *comment_end = end_of_comment(at, language);
        size_t quote = quote_length(at, language);

        if (comment_end != NULL) {
            fill(at, comment_end, ' ');
            at += comment_end - at;
        } else if (quote > 0) {
            at += mask_string(at, quote, mask);
        } else {
            at++;
        }
    }
    return code;
}

char *code_only(Dialect language, const char *text)
{
    return masked_copy(text, language, STRINGS_AS_SPACES);
}

char *code_mask(const char *text, Dialect language)
{
    return masked_copy(text, language, STRINGS_AS_QUOTES);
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

char *code_of_sources(const Sources *sources)
{
    GString *all = g_string_new("");
    for (guint i = 0; i < sources->files->len; i++) {
        g_autofree char *code = code_only(sources->language, sources_file(sources, i)->text);
        g_string_append_printf(all, "%s\n", code);
    }
    return g_string_free(all, FALSE);
}

void replace_in_code(GString *text, Dialect language, const char *pattern, const char *replacement)
{
    g_autofree char *before = g_strdup(text->str);
    g_autofree char *code = code_only(language, before);
    g_string_truncate(text, 0);

    g_autoptr(GRegex) regex = regex_compile(pattern);
    g_autoptr(GMatchInfo) match = NULL;
    g_regex_match(regex, code, 0, &match);

    int copied = 0;
    for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
        int start, end;
        g_match_info_fetch_pos(match, 0, &start, &end);
        g_string_append_len(text, before + copied, start - copied);
        g_string_append(text, replacement);
        copied = end;
    }
    g_string_append(text, before + copied);
}
