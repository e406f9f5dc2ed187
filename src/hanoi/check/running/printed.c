/* Finds refusals, unfilled formats and piles of disks in output, and the code that printed it. */
#include "hanoi/check/running/printed.h"

#include <stdlib.h>
#include <string.h>

#include "hanoi/puzzle/puzzle.h"
#include "lang/run/regex.h"

bool printed_refusal(const char *output)
{
    return regex_is_in_prose("invalid|error|must|at least|greater|between"
                             "|too (few|small|many|large)|错误|无效|必须|至少|大于|不合法",
                             output);
}

char *printed_placeholder(const char *output)
{
    g_autoptr(GRegex) line = g_regex_new("^.*(\\{[a-z_]\\w*\\}|\\{\\}.*\\{\\}|%[cds]\\b).*$",
                                         G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(line, output, 0, &match))
        return NULL;
    return g_match_info_fetch(match, 0);
}

/* ---- The pegs at the end ---- */

/* A list of numbers, as a group, and what may stand between two such lists. \d would also take the
 * digits of other scripts, which strtol cannot read. */
#define LIST "\\[([0-9, ]*)\\]"
#define GAP "[^][]*"

typedef struct {
    int disks;
    int falls; /* places where a disk is smaller than the one before it */
} Pile;

/* The text holds only digits, commas and spaces. */
static Pile read_pile(const char *text)
{
    Pile pile = {0};
    long before = 0;
    const char *at = text + strspn(text, ", ");
    while (*at != '\0') {
        char *end = NULL;
        long disk = strtol(at, &end, 10);
        if (pile.disks > 0 && disk < before)
            pile.falls++;
        pile.disks++;

        before = disk;
        at = end + strspn(end, ", ");
    }
    return pile;
}

Piles printed_piles(const char *line, int disks)
{
    g_autoptr(GRegex) three_lists =
        g_regex_new("^" GAP "\\[?\\s*" LIST GAP LIST GAP LIST "[^[]*$", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (disks == 0 || !g_regex_match(three_lists, line, 0, &match))
        return PILES_NOT_SHOWN;

    Piles piles = PILES_SCATTERED;
    int disks_seen = 0;
    for (int group = 1; group <= MIN_PEGS; group++) {
        g_autofree char *text = g_match_info_fetch(match, group);
        Pile pile = read_pile(text);
        bool is_largest_first = pile.falls == pile.disks - 1;
        if (pile.falls > 0 && !is_largest_first)
            return PILES_DISORDERED;

        disks_seen += pile.disks;
        if (pile.disks == disks)
            piles = group == MIN_PEGS && is_largest_first ? PILES_ON_GOAL : PILES_A_TOWER;
    }
    return disks_seen == disks ? piles : PILES_SCATTERED;
}

/* ---- From output back to code ---- */

/* The length of those words that the line of code has, from its first string on. */
static size_t letters_shared(const char *code, char **words)
{
    const char *string = strpbrk(code, "\"'`");
    if (string == NULL)
        return 0;

    size_t shared = 0;
    for (char **word = words; *word != NULL; word++)
        if (strlen(*word) > 1 && strstr(string, *word) != NULL)
            shared += strlen(*word);
    return shared;
}

int printed_by_line(const char *source, const char *printed)
{
    enum { MOST_WORDS = 20 };
    g_auto(GStrv) words = g_strsplit_set(printed, " \t0123456789", MOST_WORDS);
    g_auto(GStrv) lines = g_strsplit(source, "\n", -1);

    int best_line = 0;
    size_t most_shared = strlen("->"); /* a peg's name or an arrow tells too little */
    for (int i = 0; lines[i] != NULL; i++) {
        size_t shared = letters_shared(lines[i], words);
        if (shared > most_shared) {
            most_shared = shared;
            best_line = i + 1;
        }
    }
    return best_line;
}
