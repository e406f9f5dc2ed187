#include "lang/run/pattern.h"

#include <string.h>

GRegex *pattern_compile(const char *pattern)
{
    /* As bytes, since what a program prints need not be UTF-8. */
    GRegex *regex = g_regex_new(pattern, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_assert(regex != NULL);
    return regex;
}

bool pattern_is_in(const char *pattern, const char *text)
{
    g_autoptr(GRegex) regex = pattern_compile(pattern);
    return g_regex_match(regex, text, 0, NULL);
}

char *pattern_find(const char *pattern, const char *text)
{
    g_autoptr(GRegex) regex = pattern_compile(pattern);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(regex, text, 0, &match))
        return NULL;

    char *group = g_match_info_fetch(match, 1);
    return group != NULL ? group : g_strdup("");
}

GStrv pattern_find_all(const char *pattern, const char *text)
{
    g_autoptr(GStrvBuilder) groups = g_strv_builder_new();
    g_autoptr(GRegex) regex = pattern_compile(pattern);
    g_autoptr(GMatchInfo) match = NULL;
    g_regex_match(regex, text, 0, &match);
    for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_autofree char *group = g_match_info_fetch(match, 1);
        g_strv_builder_add(groups, group);
    }
    return g_strv_builder_end(groups);
}

void pattern_replace(GString *text, const char *pattern, const char *replacement)
{
    g_autoptr(GRegex) regex = pattern_compile(pattern);
    g_autofree char *changed = g_regex_replace(regex, text->str, -1, 0, replacement, 0, NULL);
    if (changed != NULL)
        g_string_assign(text, changed);
}

void pattern_replace_in_code(GString *text, Dialect language, const char *pattern,
                             const char *replacement)
{
    g_autofree char *before = g_strdup(text->str);
    g_autofree char *code = code_only(language, before);
    g_string_truncate(text, 0);

    int copied = 0;
    g_autoptr(GRegex) regex = pattern_compile(pattern);
    g_autoptr(GMatchInfo) match = NULL;
    g_regex_match(regex, code, 0, &match);
    for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
        int start, end;
        g_match_info_fetch_pos(match, 0, &start, &end);
        g_string_append_len(text, before + copied, start - copied);
        g_string_append(text, replacement);
        copied = end;
    }
    g_string_append(text, before + copied);
}

/* Returns where the closing mark is, or where the line or the text ends without it. */
static char *blank_until(char *at, const char *closing, bool may_span_lines, bool has_escapes)
{
    size_t length = strlen(closing);
    for (; *at != '\0' && strncmp(at, closing, length) != 0; at++) {
        if (*at == '\n' && !may_span_lines)
            break;
        if (has_escapes && at[0] == '\\' && at[1] != '\0')
            *at++ = ' ';
        if (*at != '\n')
            *at = ' ';
    }
    return at;
}

/* Returns the place after the string that starts here. */
static char *blank_string(char *at)
{
    char quote[4] = {at[0]};
    if (at[1] == at[0] && at[2] == at[0])
        memset(quote, at[0], 3);
    size_t length = strlen(quote);

    at = blank_until(at + length, quote, length == 3 || quote[0] == '`', true);
    return *at == quote[0] ? at + length : at;
}

char *code_only(Dialect language, const char *text)
{
    bool is_python = language == DIALECT_PYTHON;
    const char *line_comment = is_python ? "#" : "//";

    char *code = g_strdup(text);
    for (char *at = code; *at != '\0';) {
        if (strncmp(at, line_comment, strlen(line_comment)) == 0) {
            at = blank_until(at, "\n", false, false);
        } else if (!is_python && strncmp(at, "/*", 2) == 0) {
            memset(at, ' ', 2);
            at = blank_until(at, "*/", true, false);
            memset(at, ' ', strnlen(at, 2));
        } else if (strchr("\"'`", *at) != NULL) {
            at = blank_string(at);
        } else {
            at++;
        }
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
