/* Short ways to use GRegex. */
#include "lang/run/regex.h"

#include <assert.h>

GRegex *regex_compile(const char *pattern)
{
    GRegex *regex = g_regex_new(pattern, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    assert(regex != NULL);
    return regex;
}

bool regex_is_in(const char *pattern, const char *text)
{
    g_autoptr(GRegex) regex = regex_compile(pattern);
    return g_regex_match(regex, text, 0, NULL);
}

bool regex_is_in_sources(const char *pattern, const Sources *sources)
{
    for (guint i = 0; i < sources->files->len; i++)
        if (regex_is_in(pattern, sources_file(sources, i)->text))
            return true;
    return false;
}

bool regex_is_in_prose(const char *pattern, const char *text)
{
    return g_regex_match_simple(pattern, text, G_REGEX_CASELESS, 0);
}

char *regex_find(const char *pattern, const char *text)
{
    g_autoptr(GRegex) regex = regex_compile(pattern);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(regex, text, 0, &match))
        return NULL;

    /* A pattern matches bytes, so a group may end within a character. */
    g_autofree char *group = g_match_info_fetch(match, 1);
    return g_utf8_make_valid(group != NULL ? group : "", -1);
}

GStrv regex_find_all(const char *pattern, const char *text)
{
    g_autoptr(GRegex) regex = regex_compile(pattern);
    g_autoptr(GMatchInfo) match = NULL;
    g_regex_match(regex, text, 0, &match);

    g_autoptr(GStrvBuilder) groups = g_strv_builder_new();
    for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_autofree char *group = g_match_info_fetch(match, 1);
        g_strv_builder_add(groups, group);
    }
    return g_strv_builder_end(groups);
}

void regex_replace(GString *text, const char *pattern, const char *replacement)
{
    g_autoptr(GRegex) regex = regex_compile(pattern);
    g_autofree char *changed = g_regex_replace(regex, text->str, -1, 0, replacement, 0, NULL);
    if (changed != NULL)
        g_string_assign(text, changed);
}
