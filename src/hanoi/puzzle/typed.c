/* A small scanner for typed lines: words, numbers, pegs, and the arguments of a call. */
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
    if (g_ascii_strncasecmp(start, word, length) != 0)
        return false;

    bool is_part_of_longer_word =
        g_ascii_isalnum(word[length - 1]) && g_ascii_isalnum(start[length]);
    if (is_part_of_longer_word)
        return false;

    *at = start + length;
    return true;
}

bool typed_number(const char **at, int *number)
{
    const char *start = after_separators(*at);
    if (!g_ascii_isdigit(*start))
        return false;

    char *end = NULL;
    guint64 value = g_ascii_strtoull(start, &end, 10);
    *number = (int)MIN(value, INT_MAX);
    *at = end;
    return true;
}

/* In characters. Accents may be typed apart, so there can be more than the name has bytes. */
static size_t longest_typed_name(const Puzzle *puzzle)
{
    size_t bytes = 0;
    for (HanoiPeg peg = 0; peg < puzzle->pegs; peg++)
        bytes = MAX(bytes, strlen(puzzle->names[peg]));
    return 2 * bytes;
}

/* A name may hold spaces or signs, so we take the longest text that is one. */
static bool longest_peg(const char **at, const Puzzle *puzzle, HanoiPeg *peg)
{
    const char *start = *at;
    const char *end = start;

    size_t most = strspn(start, " ") + longest_typed_name(puzzle);
    for (size_t length = 0; length < most && *end != '\0'; length++) {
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

static bool quoted_peg(const char **at, const Puzzle *puzzle, HanoiPeg *peg)
{
    const char quote[] = {**at, '\0'};
    if (*quote != '\'' && *quote != '"')
        return false;

    *at += 1;
    if (!longest_peg(at, puzzle, peg))
        return false;
    return typed_word(at, quote);
}

bool typed_peg(const char **at, const Puzzle *puzzle, HanoiPeg *peg)
{
    const char *next = after_separators(*at);
    if (!longest_peg(&next, puzzle, peg) && !quoted_peg(&next, puzzle, peg))
        return false;

    *at = next;
    return true;
}

bool typed_setting(const char **at, const char *name)
{
    const char *next = *at;
    if (!typed_word(&next, name))
        return false;
    if (!typed_word(&next, "==") && !typed_word(&next, "="))
        return false;

    *at = next;
    return true;
}

bool typed_role(const char **at, const Function *function, HanoiRole *role)
{
    /* The code's own names come first, since one of them may be another role's keyword. */
    for (HanoiRole each = HANOI_FROM; each <= HANOI_DISKS; each++) {
        if (typed_setting(at, function_role_name(function, each))) {
            *role = each;
            return true;
        }
    }

    for (HanoiRole each = HANOI_FROM; each <= HANOI_DISKS; each++) {
        if (typed_setting(at, role_keyword(each))) {
            *role = each;
            return true;
        }
    }
    return false;
}

/* A program with no base case calls itself with fewer than no disks. */
static bool signed_number(const char **at, int *number)
{
    bool is_negative = typed_word(at, "-");
    if (!typed_number(at, number))
        return false;

    if (is_negative)
        *number = -*number;
    return true;
}

/* Whether an argument is left out: a dash stands for it, or the arguments end. */
static bool typed_no_argument(const char **at)
{
    if (typed_word(at, "-"))
        return true;

    const char *rest = *at;
    return typed_word(&rest, ")") || typed_end(&rest);
}

static bool typed_argument(const char **at, const Puzzle *puzzle, HanoiRole role, Roles *roles)
{
    if (role == HANOI_DISKS)
        return signed_number(at, &roles->disks);
    return typed_peg(at, puzzle, &roles->peg[role]);
}

bool typed_call(const char *line, const Puzzle *puzzle, const Frame *frame, Roles *roles)
{
    const Function *function = frame->function;
    g_autofree char *plain = text_narrow(line);
    const char *at = plain;
    typed_word(&at, function->name);
    bool has_bracket = typed_word(&at, "(");

    /* A call that is written out is in the order of the code. Bare values start with the size. */
    HanoiRole order[PEG_ROLES + 1] = {HANOI_DISKS};
    for (int place = 0; place < PEG_ROLES; place++)
        order[place + 1] = function_role_at(function, place);
    if (has_bracket)
        roles_in_code_order(function, order);

    bool has_aux = frame_roles(frame)->peg[HANOI_AUX] != HANOI_NO_PEG;
    RoleSet given = 0;
    *roles = (Roles){.peg[HANOI_AUX] = HANOI_NO_PEG};
    for (int place = 0; place <= PEG_ROLES; place++) {
        /* An argument's place gives its role, unless it is named. */
        HanoiRole role = order[place];
        typed_role(&at, function, &role);
        if (role == HANOI_AUX && !has_aux && typed_no_argument(&at))
            continue;

        if (role_set_has(given, role))
            return false;
        if (!typed_argument(&at, puzzle, role, roles))
            return false;
        given |= 1U << role;
    }

    if (has_bracket && typed_word(&at, ")"))
        typed_word(&at, ";");
    return typed_end(&at);
}
