/* Reading the piles in a line, in each of the styles, with the words that label them. */
#include "hanoi/movelist/piles.h"

#include <string.h>

static const char DIGITS[] = "0123456789";

static const char WIDE_COLON[] = "：";

/* The new word is the nearest, and the farthest may drop out. */
static void push_label_word(Pile *pile, Token word, const char *start)
{
    PileLabel *label = &pile->label;
    label->count = MIN(label->count + 1, LABEL_WORDS);
    for (int i = label->count - 1; i > 0; i--) {
        label->words[i] = label->words[i - 1];
        pile->word_starts[i] = pile->word_starts[i - 1];
    }

    label->words[0] = word;
    pile->word_starts[0] = start;
}

static void read_label(Pile *pile, const char *text, const char *end)
{
    const char *at = token_start(text);
    while (at < end) {
        Token word;
        const char *next = token_read(text, at, (WordBreaks){.at_capitals = true}, &word);
        push_label_word(pile, word, at);
        at = token_start(next);
    }
}

/* 0 unless the text opens with a colon, narrow or wide, or with an equals sign. */
static size_t colon_length(const char *at)
{
    if (*at == ':' || *at == '=')
        return 1;
    return g_str_has_prefix(at, WIDE_COLON) ? strlen(WIDE_COLON) : 0;
}

/* before is the last disk that was not 0, or 0 if there is none. */
static void add_disk(Pile *pile, int disk, int before)
{
    if (disk == 0) {
        pile->zeros++;
        return;
    }
    if (disk > HANOI_MAX_DISKS || (pile->disks & disk_bit(disk)) != 0) {
        pile->has_odd_disk = true;
        return;
    }

    pile->disks |= disk_bit(disk);
    if (before != 0 && disk > before)
        pile->rises = true;
    if (disk < before)
        pile->falls = true;
}

/* Reads numbers and the signs that part them, and returns what follows. */
static const char *read_disks(Pile *pile, const char *at, const char *signs)
{
    int before = 0;
    for (;;) {
        at += strspn(at, signs);
        const char *end = at + strspn(at, DIGITS);

        /* In "1: 3 2  2:  3: 1", a number before a colon is the next label. */
        if (end == at || colon_length(end) > 0)
            return at;

        int disk = 0;
        for (; at < end; at++)
            disk = MIN(disk * 10 + (*at - '0'), HANOI_MAX_DISKS + 1);

        add_disk(pile, disk, before);
        if (disk != 0)
            before = disk;
    }
}

/* brackets holds the opening one and the closing one. */
static void find_in_brackets(const char *line, const char *brackets, GArray *piles)
{
    const char *label = line;
    for (const char *at = strchr(line, brackets[0]); at != NULL; at = strchr(at + 1, brackets[0])) {
        Pile pile = {.start = at};
        const char *end = read_disks(&pile, at + 1, " ,'\"");
        if (*end != brackets[1])
            continue;

        pile.end = end + 1;
        read_label(&pile, label, at);
        g_array_append_val(piles, pile);
        label = pile.end;
    }
}

static const char *find_colon(const char *at)
{
    while (*at != '\0' && colon_length(at) == 0)
        at++;
    return at;
}

/* The disks of a row, or a word that says it has none. */
static const char *read_row(Pile *pile, const char *at)
{
    static const char *const nothing[] = {"empty", "(empty)", "none", "空", "无"};
    at = read_disks(pile, at, " \t,;|->");

    for (size_t i = 0; i < G_N_ELEMENTS(nothing); i++)
        if (g_ascii_strncasecmp(at, nothing[i], strlen(nothing[i])) == 0)
            return at + strlen(nothing[i]);
    return at;
}

static void find_after_colons(const char *line, GArray *piles)
{
    const char *label = line;
    for (const char *colon = find_colon(line); *colon != '\0'; colon = find_colon(label)) {
        Pile pile = {.start = colon};
        pile.end = read_row(&pile, colon + colon_length(colon));
        read_label(&pile, label, colon);
        g_array_append_val(piles, pile);
        label = pile.end;
    }

    /* With more words after it, the last colon opened a sentence. */
    if (piles->len > 0 && *token_start(label) != '\0')
        g_array_set_size(piles, piles->len - 1);
}

static void find_after_words(const char *line, GArray *piles)
{
    Pile pile = {.start = line + strcspn(line, DIGITS)};
    pile.end = read_row(&pile, pile.start);
    if (*pile.end != '\0')
        return;

    read_label(&pile, line, pile.start);
    if (pile.label.count > 0)
        g_array_append_val(piles, pile);
}

void piles_find(const char *line, PileStyle style, GArray *piles)
{
    static const char *const brackets[] = {
        [IN_SQUARE_BRACKETS] = "[]", [IN_PARENTHESES] = "()", [IN_BRACES] = "{}"};

    g_array_set_size(piles, 0);
    if (style == AFTER_COLONS)
        find_after_colons(line, piles);
    else if (style == AFTER_WORDS)
        find_after_words(line, piles);
    else if (style != NO_PILES)
        find_in_brackets(line, brackets[style], piles);
}
