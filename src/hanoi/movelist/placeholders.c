/* Finding a blank of a format string in a line of output. */
#include "hanoi/movelist/placeholders.h"

#include <string.h>

/* Other numbers in braces may be disks, but there is no disk 0. */
static const char PLACEHOLDERS[] = "%-?\\d*l*[cdis](?![a-z])|\\{([A-Za-z_]\\w*|0)?\\}";

/* The A in "{A} -> {C}" is a peg. The c in "%c -> %c A C" is part of the wording. */
static bool is_a_peg(const Pattern *pattern, const Token *word)
{
    for (int i = 0; i < pattern->length; i++)
        if (pattern->parts[i].kind == PART_FIXED && token_equal(&pattern->parts[i].token, word))
            return false;
    return pattern_has_peg(pattern, word);
}

static bool names_a_peg(const Pattern *pattern, const char *placeholder)
{
    Record words = record_of(placeholder);
    for (int i = 0; i < words.count; i++)
        if (is_a_peg(pattern, &words.tokens[i]))
            return true;
    return false;
}

bool has_placeholder(const char *line, const Pattern *pattern)
{
    if (strpbrk(line, "%{") == NULL)
        return false;

    g_autoptr(GRegex) placeholders = g_regex_new(PLACEHOLDERS, 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_regex_match(placeholders, line, 0, &match);

    for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_autofree char *placeholder = g_match_info_fetch(match, 0);
        if (!names_a_peg(pattern, placeholder))
            return true;
    }
    return false;
}
