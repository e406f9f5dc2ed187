/* Looks in a text, English or Chinese, for the names of pegs, for numbers, and for code. */
#include "course/lessons/mentions.h"

#include <glib.h>
#include <string.h>

#include "course/placeholders/fill.h"

static bool own_words_match(const char *text, const char *pattern)
{
    g_autofree char *own = text_outside_placeholders(text);
    return g_regex_match_simple(pattern, own, 0, 0);
}

bool text_names_a_fixed_peg(const char *text)
{
    return own_words_match(text, "\\b[Pp]egs? [A-Z0-9](?![a-z])|\\b(from|to|on) [A-H](?![a-z+(])|"
                                 "(?<![A-Za-z])[A-Z] ?柱|[从到在] ?[A-H](?![a-z+(]| ?语言)|"
                                 "\\w\\(\\d+, ?[A-Z]\\b");
}

/* Disk 1 is the smallest in any run. */
bool text_names_a_fixed_disk(const char *text)
{
    return own_words_match(text, "\\b[Dd]isks? ([2-9]|1\\d)|([2-9]|\\d\\d) ?号盘");
}

bool text_names_a_fixed_line(const char *text)
{
    return own_words_match(text, "\\b[Ll]ines? \\d|第 ?\\d[\\d、至到 ]*行");
}

/* The A of "A call returns", but not that of "A is empty" or of "peg A holds". */
static bool is_article(const char *text, const char *at)
{
    bool starts_line = at == text || at[-1] == '\n';
    bool follows_full_stop = at - text > 1 && strchr(".!?", at[-2]) != NULL;
    if (!starts_line && !follows_full_stop)
        return false;

    static const char before_a_noun[] = "^A (?!(is|was|has|holds|gets|becomes|stays|must|can|will|"
                                        "and|or|to|now|then)\\b)[a-z]";
    return g_regex_match_simple(before_a_noun, at, 0, 0);
}

/* Whether the name stands in the text as a word of its own. */
static bool mentions(const char *text, const char *name)
{
    size_t length = strlen(name);
    for (const char *at = strstr(text, name); at != NULL; at = strstr(at + 1, name)) {
        bool joins_before = at > text && g_ascii_isalnum(at[-1]) && g_ascii_isalnum(*name);
        bool joins_after = g_ascii_isalnum(at[length]) && g_ascii_isalnum(at[length - 1]);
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
    bool is_chinese = g_regex_match_simple("\\p{Han}", text, 0, 0);
    if (is_chinese || !g_strv_contains(english, name))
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

    /* Only a helper, such as move_disk, has an underscore in it. */
    return mentions(text, function->name) || g_regex_match_simple("[a-z]_[a-z]", text, 0, 0);
}
