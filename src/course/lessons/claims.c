#include "course/lessons/claims.h"

#include <glib.h>
#include <string.h>

/* The A of "A call returns", but not that of "A is empty" or of "peg A holds". */
static bool is_article(const char *text, const char *at)
{
    bool starts_sentence =
        at == text || at[-1] == '\n' || (at - text > 1 && strchr(".!?", at[-2]) != NULL);
    return starts_sentence &&
           g_regex_match_simple(
               "^A "
               "(?!(is|was|has|holds|gets|becomes|stays|must|can|will|and|or|to|now|then)\\b)[a-z]",
               at, 0, 0);
}

static bool mentions(const char *text, const char *name)
{
    for (const char *at = strstr(text, name); at != NULL; at = strstr(at + 1, name)) {
        bool joins_before = at > text && g_ascii_isalnum(at[-1]) && g_ascii_isalnum(*name);
        bool joins_after =
            g_ascii_isalnum(at[strlen(name)]) && g_ascii_isalnum(at[strlen(name) - 1]);
        if (!joins_before && !joins_after && !is_article(text, at))
            return true;
    }
    return false;
}

bool text_names_a_peg(const char *text, const Puzzle *puzzle)
{
    for (HanoiPeg peg = 0; peg < puzzle->pegs; peg++)
        if (mentions(text, puzzle->names[peg]))
            return true;
    return false;
}

bool text_names_a_number(const char *text)
{
    static const char number[] = "\\d|\\b(two|three|four|five|six|seven|eight|nine|ten|fifteen)\\b|"
                                 "[两二三四五六七八九十]";
    return g_regex_match_simple(number, text, G_REGEX_CASELESS, 0);
}

/* A name that is also an English word counts only where it is used as a name. */
static bool mentions_parameter(const char *text, const char *name)
{
    static const char *const english[] = {"from", "to", "a", NULL};
    if (!g_strv_contains(english, name) || g_regex_match_simple("\\p{Han}", text, 0, 0))
        return mentions(text, name);
    g_autofree char *as_name = g_strdup_printf("\\b%s([\"”`]| *[=⇄]| (is|and)\\b)", name);
    return g_regex_match_simple(as_name, text, 0, 0);
}

bool text_names_code(const char *text, const Function *function, const Function *other)
{
    for (HanoiRole role = HANOI_FROM; role <= HANOI_DISKS; role++) {
        const char *name = function_role_name(function, role);
        if (strcmp(name, function_role_name(other, role)) != 0 && mentions_parameter(text, name))
            return true;
    }
    return mentions(text, function->name) || g_regex_match_simple("[a-z]_[a-z]", text, 0, 0);
}
