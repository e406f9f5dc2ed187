#include "hanoi/puzzle/typed.h"

#include <string.h>

#include "base/text.h"

static const char *after_separators(const char *at)
{
    return at + strspn(at, " ,");
}

bool typed_end(const char **at)
{
    *at = after_separators(*at);
    return **at == '\0';
}

bool typed_word(const char **at, const char *word)
{
    const char *start = after_separators(*at);
    size_t length = strlen(word);
    if (g_ascii_strncasecmp(start, word, length) != 0 ||
        (g_ascii_isalnum(word[length - 1]) && g_ascii_isalnum(start[length])))
        return false;
    *at = start + length;
    return true;
}

bool typed_number(const char **at, int *number)
{
    const char *start = after_separators(*at);
    char *end = NULL;
    if (!g_ascii_isdigit(*start))
        return false;
    guint64 value = g_ascii_strtoull(start, &end, 10);
    *number = (int)MIN(value, INT_MAX);
    *at = end;
    return true;
}

/* A name may hold spaces or signs, so we take the longest text that is one. */
static bool longest_peg(const char **at, const Puzzle *puzzle, HanoiPeg *peg)
{
    const char *start = *at;
    const char *end = start;
    for (int length = 0; length < 2 * MAX_PEG_NAME_CHARACTERS && *end != '\0'; length++) {
        end = g_utf8_next_char(end);
        g_autofree char *name = g_strchomp(g_strndup(start, (size_t)(end - start)));
        HanoiPeg found = puzzle_find_peg(puzzle, name);
        if (found != HANOI_NO_PEG) {
            *peg = found;
            *at = start + strlen(name);
        }
    }
    return *at > start;
}

bool typed_peg(const char **at, const Puzzle *puzzle, HanoiPeg *peg)
{
    const char *next = after_separators(*at);
    char quote[2] = {*next, '\0'};
    if (!longest_peg(&next, puzzle, peg)) {
        next += *next != '\0';
        if ((*quote != '\'' && *quote != '"') || !longest_peg(&next, puzzle, peg) ||
            !typed_word(&next, quote))
            return false;
    }
    *at = next;
    return true;
}

bool typed_setting(const char **at, const char *name)
{
    const char *next = *at;
    if (!typed_word(&next, name) || !(typed_word(&next, "==") || typed_word(&next, "=")))
        return false;
    *at = next;
    return true;
}

bool typed_role(const char **at, const Function *function, HanoiRole *role)
{
    /* The code's own names come first, since one of them may be another role's keyword. */
    for (*role = HANOI_FROM; *role <= HANOI_DISKS; ++*role)
        if (typed_setting(at, function_role_name(function, *role)))
            return true;
    for (*role = HANOI_FROM; *role <= HANOI_DISKS; ++*role)
        if (typed_setting(at, role_keyword(*role)))
            return true;
    return false;
}

/* A program with no base case calls itself with fewer than no disks. */
static bool signed_number(const char **at, int *number)
{
    bool is_negative = typed_word(at, "-");
    if (!typed_number(at, number))
        return false;
    *number = is_negative ? -*number : *number;
    return true;
}

bool typed_call(const char *line, const Puzzle *puzzle, const Frame *frame, Roles *roles)
{
    const Function *function = frame->function;
    g_autofree char *plain = text_narrow(line);
    const char *at = plain;
    typed_word(&at, function->name);
    bool has_bracket = typed_word(&at, "(");

    RoleSet given = 0;
    *roles = (Roles){.peg[HANOI_AUX] = HANOI_NO_PEG};
    for (int place = -1; place < PEG_ROLES; place++) {
        HanoiRole role = HANOI_OTHER;
        if (!typed_role(&at, function, &role))
            role = place < 0 ? HANOI_DISKS : function_role_at(function, place);
        const char *rest = at;
        if (role == HANOI_AUX && frame_roles(frame)->peg[role] == HANOI_NO_PEG &&
            (typed_word(&at, "-") || typed_word(&rest, ")") || typed_end(&rest)))
            continue;
        if (role_set_has(given, role) ||
            !(role == HANOI_DISKS ? signed_number(&at, &roles->disks)
                                  : typed_peg(&at, puzzle, &roles->peg[role])))
            return false;
        given |= 1U << role;
    }
    if (has_bracket && typed_word(&at, ")"))
        typed_word(&at, ";");
    return typed_end(&at);
}
