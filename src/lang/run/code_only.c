/* Blanks out comments and strings. Unlike the lexer, it must cope with a program that is broken. */
#include "lang/run/code_only.h"

#include <string.h>

#include "lang/run/regex.h"

/* Each of these three returns the place after what it has blanked. */

static char *blank_line_comment(char *at)
{
    size_t length = strcspn(at, "\n");
    memset(at, ' ', length);
    return at + length;
}

static char *blank_block_comment(char *at)
{
    char *closing = strstr(at + strlen("/*"), "*/");
    char *end = closing != NULL ? closing + strlen("*/") : at + strlen(at);

    for (; at < end; at++)
        if (*at != '\n')
            *at = ' ';
    return end;
}

/* The quotes are kept. A string that is not closed ends with its line, if it cannot span lines. */
static char *blank_string(char *at)
{
    bool is_triple = at[1] == at[0] && at[2] == at[0];
    bool may_span_lines = is_triple || at[0] == '`';
    size_t length = is_triple ? 3 : 1;
    const char *opening = at;

    for (at += length; *at != '\0'; at++) {
        if (strncmp(at, opening, length) == 0)
            return at + length;
        if (*at == '\n' && !may_span_lines)
            break;

        /* Whatever follows a backslash does not end the string. */
        if (at[0] == '\\' && at[1] != '\0') {
            *at = ' ';
            at++;
        }
        if (*at != '\n')
            *at = ' ';
    }
    return at;
}

char *code_only(Dialect language, const char *text)
{
    bool is_python = language == DIALECT_PYTHON;
    const char *line_comment = is_python ? "#" : "//";

    char *code = g_strdup(text);
    char *at = code;
    while (*at != '\0') {
        if (strncmp(at, line_comment, strlen(line_comment)) == 0)
            at = blank_line_comment(at);
        else if (!is_python && at[0] == '/' && at[1] == '*')
            at = blank_block_comment(at);
        else if (strchr("\"'`", *at) != NULL)
            at = blank_string(at);
        else
            at++;
    }
    return code;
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
