#include "hanoi/check/printed.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

static bool mentions(const char *text, const char *pattern)
{
    return g_regex_match_simple(pattern, text, G_REGEX_CASELESS, 0);
}

/* ---- Totals */

#define MOVE_WORDS                                                                                          \
    "move|step|total|count|times|次|步|手|回|züge|schritt|movim|paso|passo|coup|déplac|mosse|ход|" \
    "шаг|이동|횟수|langkah"
#define SUM_WORDS "total|in all|count|number of (move|step)|minimum|共|总|總|合計|次数|步数|次數"
#define OTHER_FIGURES                                                                              \
    "call|recursi|depth|\\btime\\b|elapsed|second|\\d "                                            \
    "?(ms|ns|s)\\b|year|\\bday|调用|递归|深度|秒|时间|耗时|年"

enum { MOST_NUMBERS = 8, LONGEST_LINE = 300 };

typedef struct {
    double values[MOST_NUMBERS];
    int count;
} Numbers;

/* Takes 1,023 and 7.0 and 1.04858e+06 as one number each. */
static Numbers numbers_in(const char *line)
{
    Numbers numbers = {0};
    g_autoptr(GRegex) number =
        g_regex_new("(?<![\\w.])-?\\d+(,\\d{3})*(\\.\\d+)?(e[-+]?\\d+)?", G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_regex_match(number, line, 0, &match);
    for (; g_match_info_matches(match) && numbers.count < MOST_NUMBERS;
         g_match_info_next(match, NULL)) {
        g_autoptr(GString) digits = g_string_new(NULL);
        g_autofree char *found = g_match_info_fetch(match, 0);
        g_string_assign(digits, found);
        g_string_replace(digits, ",", "", 0);
        numbers.values[numbers.count++] = g_ascii_strtod(digits->str, NULL);
    }
    return numbers;
}

static bool holds(Numbers numbers, double value)
{
    for (int i = 0; i < numbers.count; i++)
        if (fabs(numbers.values[i] - value) <= value * 1e-5) /* printf keeps six digits */
            return true;
    return false;
}

/* As in "64 disks would take 18446744073709551615 moves". */
static bool is_true_of_another_size(Numbers numbers)
{
    for (int i = 0; i < numbers.count; i++)
        if (numbers.values[i] > 1 && holds(numbers, pow(2, numbers.values[i]) - 1))
            return true;
    return false;
}

static bool is_false_total(const char *line, bool is_after, double moves, int disks,
                           bool trusts_bare_number)
{
    g_autofree char *plain = text_without_colour(line);
    if (strlen(plain) > LONGEST_LINE || strpbrk(plain, "[|") != NULL)
        return false;
    Numbers numbers = numbers_in(plain);
    if (numbers.count == 0 || holds(numbers, moves) || is_true_of_another_size(numbers))
        return false;

    bool is_only_the_size = numbers.count == 1 && holds(numbers, disks);
    if (!mentions(plain, "\\p{L}"))
        return trusts_bare_number && numbers.count == 1 && !is_only_the_size;

    /* A move that was not read as one. */
    if (mentions(plain, "\\bfrom\\b.*\\bto\\b|->") && !mentions(plain, SUM_WORDS "|moves|steps"))
        return false;

    /* A formula has numbers of its own, and a prompt or a heading comes first. */
    if (mentions(plain, OTHER_FIGURES) || mentions(plain, "(\\^|\\*\\*)[^=]*$"))
        return false;
    if (is_only_the_size && mentions(plain, "dis[ck]|ring|plate|n ?=|盘|盤|层|個|个"))
        return false;
    if (is_after)
        return mentions(plain, MOVE_WORDS) && (numbers.count <= 2 || mentions(plain, SUM_WORDS));
    return mentions(plain, SUM_WORDS) && mentions(plain, "move|step|次|步") &&
           !mentions(plain, "enter|input|输入");
}

const char *printed_false_total(char **lines, const MoveList *list, int disks,
                                bool trusts_bare_number)
{
    enum { NEAR = 12 }; /* lines, to the list's either end */
    for (uint64_t number = 1; lines[number - 1] != NULL; number++) {
        bool is_before = number < list->first_move_line && number + NEAR > list->first_move_line;
        bool is_after = number > list->last_move_line && number < list->last_move_line + NEAR;

        /* A picture of the pegs has bare numbers too, but a total stands alone. */
        bool stands_alone = list->skipped.count <= 2;
        if ((is_before || is_after) &&
            is_false_total(lines[number - 1], is_after, (double)list->count, disks,
                           trusts_bare_number && stands_alone))
            return lines[number - 1];
    }
    return NULL;
}

/* ---- A size that is turned down */

bool printed_refusal(const char *output)
{
    return mentions(output,
                    "invalid|error|must|at least|greater|between|too (few|small|many|large)|"
                    "错误|无效|必须|至少|大于|不合法");
}

/* ---- A format that was printed as it stands */

char *printed_placeholder(const char *output)
{
    g_autoptr(GRegex) line = g_regex_new("^.*(\\{[a-z_]\\w*\\}|\\{\\}.*\\{\\}|%[cds]\\b).*$",
                                         G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    return g_regex_match(line, output, 0, &match) ? g_match_info_fetch(match, 0) : NULL;
}

/* ---- The pegs at the end */

Piles printed_piles(const char *line, int disks)
{
    g_autoptr(GRegex) three_lists = g_regex_new(
        "^[^][]*\\[?\\s*\\[([\\d, ]*)\\][^][]*\\[([\\d, ]*)\\][^][]*\\[([\\d, ]*)\\][^[]*$", 0, 0,
        NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (disks == 0 || !g_regex_match(three_lists, line, 0, &match))
        return PILES_NOT_SHOWN;

    Piles piles = PILES_SCATTERED;
    int total = 0;
    for (int peg = 1; peg <= MIN_PEGS; peg++) {
        g_autofree char *pile = g_match_info_fetch(match, peg);
        int count = 0;
        int falls = 0;
        long before = 0;
        for (char *at = pile + strspn(pile, ", "); *at != '\0'; at += strspn(at, ", ")) {
            long disk = strtol(at, &at, 10);
            falls += count > 0 && disk < before;
            before = disk;
            count++;
        }

        total += count;
        if (falls != 0 && falls != count - 1)
            return PILES_DISORDERED;
        if (count == disks)
            piles = peg == MIN_PEGS && falls == count - 1 ? PILES_ON_GOAL : PILES_A_TOWER;
    }
    return total == disks ? piles : PILES_SCATTERED;
}

/* ---- Moves in a wording that could not be read */

/* Whether the name stands here as a word. A capital is a word even in "A->CA->B". */
static bool is_name_at(const char *start, const char *at, const char *name)
{
    if (!g_str_has_prefix(at, name))
        return false;

    size_t length = strlen(name);
    bool joins_before = at > start && g_ascii_isalpha(at[-1]) && g_ascii_islower(*name);
    bool joins_after = g_ascii_islower(at[length]) && g_ascii_isalpha(name[length - 1]);
    return !joins_before && !joins_after;
}

/* Just after the next such place; NULL if there is none. */
static const char *after_name(const char *start, const char *at, const char *name)
{
    for (at = strstr(at, name); at != NULL; at = strstr(at + 1, name))
        if (is_name_at(start, at, name))
            return at + strlen(name);
    return NULL;
}

/* The pegs that the output names, in order. */
static GArray *pegs_named(const char *output, const char *const *names)
{
    GArray *pegs = g_array_new(FALSE, FALSE, sizeof(HanoiPeg));
    for (const char *at = output; *at != '\0'; at++)
        for (HanoiPeg peg = 0; peg < MIN_PEGS; peg++)
            if (is_name_at(output, at, names[peg]))
                g_array_append_val(pegs, peg);
    return pegs;
}

/* Each move has so many names: its source, later its target, and perhaps the third peg. */
static bool spell_moves(const HanoiPeg *pegs, int names_each, const Move *moves, int count)
{
    for (int i = 0; i < count; i++) {
        int from = -1;
        int to = -1;
        for (int place = 0; place < names_each; place++) {
            HanoiPeg peg = pegs[i * names_each + place];
            from = peg == moves[i].from ? place : from;
            to = peg == moves[i].to ? place : to;
        }
        if (from < 0 || to < from)
            return false;
    }
    return true;
}

bool printed_only_moves(const char *output, const Move *moves, int count, const char *const *names)
{
    enum { MOST_ASIDE = 3 }; /* names in a heading, or in a closing line */
    g_autoptr(GArray) pegs = pegs_named(output, names);
    for (int names_each = 2; names_each <= MIN_PEGS; names_each++) {
        int aside = (int)pegs->len - names_each * count;
        for (int before = 0; before <= MIN(aside, MOST_ASIDE); before++)
            if (aside - before <= MOST_ASIDE &&
                spell_moves(&g_array_index(pegs, HanoiPeg, before), names_each, moves, count))
                return true;
    }
    return false;
}

bool printed_names_moves(const char *output, const Move *moves, int count, const char *const *names)
{
    const char *at = output;
    for (int i = 0; i < count; i++) {
        const char *after_from = after_name(output, at, names[moves[i].from]);
        const char *after_to = after_name(output, at, names[moves[i].to]);
        if (after_from == NULL || after_to == NULL)
            return false;
        at = MAX(after_from, after_to);
    }
    return true;
}

/* ---- From output back to code */

int printed_by_line(const char *source, const char *printed)
{
    enum { MOST_WORDS = 20 };
    g_auto(GStrv) words = g_strsplit_set(printed, " \t0123456789", MOST_WORDS);
    g_auto(GStrv) lines = g_strsplit(source, "\n", -1);
    int best = 0;
    size_t most = 2; /* a peg's name or an arrow tells too little */
    for (int i = 0; lines[i] != NULL; i++) {
        const char *quoted = strpbrk(lines[i], "\"'`");
        size_t shared = 0;
        for (char **word = words; quoted != NULL && *word != NULL; word++)
            if (strlen(*word) > 1 && strstr(quoted, *word) != NULL)
                shared += strlen(*word);
        if (shared > most) {
            most = shared;
            best = i + 1;
        }
    }
    return best;
}
