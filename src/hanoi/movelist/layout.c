/* Telling which piles in a line are pegs, and which pegs they are. */
#include "hanoi/movelist/layout.h"

static bool words_differ_at(const StateLayout *layout, int place)
{
    for (HanoiPeg peg = 0; peg < layout->pegs; peg++)
        for (HanoiPeg other = 0; other < peg; other++)
            if (token_equal(&layout->labels[peg].words[place], &layout->labels[other].words[place]))
                return false;
    return true;
}

/* The word of its label that tells each peg from the others; or -1. */
static int naming_place(const StateLayout *layout, int words)
{
    for (int place = 0; place < words; place++)
        if (words_differ_at(layout, place))
            return place;
    return -1;
}

bool layout_take_labels(StateLayout *layout, const Pile *piles)
{
    int words = LABEL_WORDS;
    for (HanoiPeg peg = 0; peg < layout->pegs; peg++) {
        layout->labels[peg] = piles[peg].label;
        words = MIN(words, piles[peg].label.count);

        /* A prompt may have run into the first. */
        if (peg > 0)
            layout->longest_label = MAX(layout->longest_label, piles[peg].label.count);
    }

    int place = naming_place(layout, words);
    if (place < 0)
        return false;

    /* A number needs the word before it, or "Step 1" would be "Peg 1". */
    int needed = place + 1;
    if (layout->labels[0].words[place].is_number)
        needed++;

    for (HanoiPeg peg = 0; peg < layout->pegs; peg++)
        layout->labels[peg].count = MIN(needed, words);
    return true;
}

static bool label_ends_with(const PileLabel *label, const PileLabel *end)
{
    if (label->count < end->count)
        return false;
    for (int i = 0; i < end->count; i++)
        if (!token_equal(&label->words[i], &end->words[i]))
            return false;
    return true;
}

HanoiPeg layout_peg_labelled(const StateLayout *layout, const Pile *pile)
{
    /* Where a peg is called just "1", "Step 1:" is not that peg with no disks. */
    bool may_be_heading = pile->label.count > 1 && pile->disks == 0;

    for (HanoiPeg peg = 0; peg < layout->pegs; peg++) {
        const PileLabel *label = &layout->labels[peg];
        bool is_bare_number = label->count == 1 && label->words[0].is_number;
        if (may_be_heading && is_bare_number)
            continue;
        if (label_ends_with(&pile->label, label))
            return peg;
    }
    return HANOI_NO_PEG;
}

bool layout_shows_peg(const StateLayout *layout, const GArray *piles, guint index)
{
    if (layout_has_labels(layout))
        return layout_peg_labelled(layout, &g_array_index(piles, Pile, index)) != HANOI_NO_PEG;

    /* A line shows one peg or all of them, and may open with a step's number in the same brackets.
     */
    guint extra_piles = piles->len % (guint)layout->pegs;
    return piles->len == 1 || index >= extra_piles;
}

bool layout_cut_out(const StateLayout *layout, const char *line, const GArray *piles, GString *rest)
{
    const Pile *first = NULL;
    const Pile *last = NULL;
    int shown = 0;
    for (guint i = 0; i < piles->len; i++) {
        if (!layout_shows_peg(layout, piles, i))
            continue;

        last = &g_array_index(piles, Pile, i);
        if (first == NULL)
            first = last;
        shown++;
    }

    /* In "from A [3, 2] to C [1]" the labels are the move. */
    if (first == NULL || (shown > 1 && shown < layout->pegs))
        return false;

    int label_words = layout->labels[0].count;
    const char *start = label_words > 0 ? first->word_starts[label_words - 1] : first->start;

    g_string_truncate(rest, 0);
    g_string_append_len(rest, line, start - line);
    g_string_append_c(rest, ' ');
    g_string_append(rest, last->end);
    return true;
}

Pattern layout_pattern(const StateLayout *layout)
{
    Pattern pattern = {.peg_count = layout->pegs};
    int place = naming_place(layout, layout->labels[0].count);

    for (HanoiPeg peg = 0; peg < layout->pegs; peg++) {
        if (place >= 0) {
            pattern.pegs[peg] = layout->labels[peg].words[place];
        } else {
            const char letter[] = {(char)('A' + peg), '\0'};
            pattern.pegs[peg] = record_of(letter).tokens[0];
        }
    }
    return pattern;
}
