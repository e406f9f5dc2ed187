/* Mends the one typo that cannot be seen, and names the others. */
#include "course/lessons/yaml_typos.h"

#include <string.h>

#include "messages/error.h"

#define NO_BREAK_SPACE "\u00A0"

char *yaml_mend_indents(const char *text)
{
    GString *plain = g_string_new(NULL);
    bool in_indent = true;
    const char *at = text;

    while (*at != '\0') {
        /* Elsewhere than in an indent or after a key, it is part of someone's words. */
        bool follows_colon = at > text && at[-1] == ':';
        if ((in_indent || follows_colon) &&
            strncmp(at, NO_BREAK_SPACE, strlen(NO_BREAK_SPACE)) == 0) {
            g_string_append_c(plain, ' ');
            at += strlen(NO_BREAK_SPACE);
            continue;
        }

        if (*at == '\n')
            in_indent = true;
        else if (*at != ' ' && *at != '-')
            in_indent = false;
        g_string_append_c(plain, *at);
        at++;
    }
    return g_string_free(plain, FALSE);
}

bool yaml_name_typo(const char *key, HanoiError *error)
{
    static const struct {
        const char *pattern;
        Message message;
    } typos[] = {
        {"^[ -]*+\t", MSG_TYPO_TAB},
        {"^```", MSG_TYPO_FENCE},
        {"^[ -]*+\u3000", MSG_TYPO_WIDE_SPACE},
        {"(^[ -]*+|[{,] *+)[a-z]++ *+：", MSG_TYPO_WIDE_COLON},
        {"^[ -]*+(run|frame|swap): *+[{\\[].*，", MSG_TYPO_WIDE_COMMA},
        {"(^[ -]*+|[{,] *+)[a-z]++: ++'([^']|'')*+(?<=\\w)'\\w", MSG_TYPO_APOSTROPHE},
        {"^[ -]*+[a-z]++:(?!//)\\S", MSG_TYPO_NO_SPACE},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(typos); i++) {
        if (g_regex_match_simple(typos[i].pattern, key, 0, 0)) {
            FAIL(error, typos[i].message);
            return true;
        }
    }
    return false;
}

void yaml_name_typo_near(const char *text, int text_end, int *line, HanoiError *error)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", *line + 1);
    int last = MIN(*line, (int)g_strv_length(lines));
    int first = MAX(text_end + 1, *line - 1);

    for (int at = last; at >= first; at--) {
        if (yaml_name_typo(lines[at - 1], error)) {
            *line = at;
            return;
        }
    }
}

bool yaml_is_cut_by_comment(const char *line, const char *text)
{
    g_autofree char *with_sign = g_strconcat(text, " #", NULL);
    const char *found = strstr(line, with_sign);
    if (found == NULL)
        return false;

    char next = found[strlen(with_sign)];
    return next != '\0' && next != '#' && !g_ascii_isspace(next);
}
