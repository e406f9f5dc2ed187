#include "course/lessons/slips.h"

#include "messages/error.h"

char *slips_mend_indents(const char *text)
{
    GString *plain = g_string_new(NULL);
    for (bool in_indent = true; *text != '\0'; text++) {
        bool is_no_break = text[0] == '\xC2' && text[1] == '\xA0';
        bool is_syntax = in_indent || (plain->len > 0 && plain->str[plain->len - 1] == ':');
        g_string_append_c(plain, is_no_break && is_syntax ? ' ' : *text);
        in_indent = *text == '\n' || (in_indent && (is_no_break || *text == ' ' || *text == '-'));
        text += is_no_break && is_syntax;
    }
    return g_string_free(plain, FALSE);
}

bool slips_name_in_key(const char *key, HanoiError *error)
{
    static const struct {
        const char *pattern;
        Message message;
    } slips[] = {
        {"^[ -]*+\t", MSG_SLIP_TAB},
        {"^```", MSG_SLIP_FENCE},
        {"^[ -]*+\u3000", MSG_SLIP_WIDE_SPACE},
        {"(^[ -]*+|[{,] *+)[a-z]++ *+：", MSG_SLIP_WIDE_COLON},
        {"^[ -]*+(run|frame|swap): *+[{\\[].*，", MSG_SLIP_WIDE_COMMA},
        {"^[ -]*+[a-z]++:(?!//)\\S", MSG_SLIP_NO_SPACE},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(slips); i++) {
        if (g_regex_match_simple(slips[i].pattern, key, 0, 0)) {
            FAIL(error, slips[i].message);
            return true;
        }
    }
    return false;
}

void slips_name_near(const char *text, int text_end, int *line, HanoiError *error)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", *line + 1);
    for (int at = MIN(*line, (int)g_strv_length(lines)); at >= MAX(text_end + 1, *line - 1); at--) {
        if (slips_name_in_key(lines[at - 1], error)) {
            *line = at;
            return;
        }
    }
}
