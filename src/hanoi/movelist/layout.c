/*
 * We try each style of pile, with and without labels. The labels are those of any three piles in a
 * row near the start, since a title or a prompt may look like a pile too.
 */
#include "hanoi/movelist/layout.h"

#include <string.h>

#include "base/text.h"

enum { LINES_TRIED = 200, FIRST_PILES_TRIED = 12 };

typedef struct {
    GPtrArray *lines; /* for each, a GArray of its piles */
    StateLayout best;
    StateCounts best_counts;
} Search;

static StateReader read_all(const StateLayout *layout, const GPtrArray *lines, int most_states)
{
    StateReader reader = {.layout = layout};
    for (guint i = 0; i < lines->len && reader.counts.states < most_states; i++)
        state_reader_feed(&reader, lines->pdata[i], i + 1);
    return reader;
}

/* The peg that has all the disks but one, if there is such a peg. Of two disks, the larger stays.
 */
static HanoiPeg peg_left_by_one_disk(const Board *board, int pegs)
{
    DiskSet disks = 0;
    for (HanoiPeg peg = 0; peg < pegs; peg++)
        disks |= board->on[peg];

    HanoiPeg found = HANOI_NO_PEG;
    for (HanoiPeg peg = 0; peg < pegs; peg++) {
        if (board->on[peg] == 0 || disk_count(disks & ~board->on[peg]) != 1)
            continue;
        if (found == HANOI_NO_PEG || board->on[peg] > board->on[found])
            found = peg;
    }
    return found;
}

/* "Name:", "Moves:" and "Disks: 3" are no state, so without brackets it takes more: the disks stay
 * the same, and either move one at a time or are 1 to n. */
static bool is_credible(const StateReader *opening, StateCounts counts)
{
    enum { STATES_FOR_EACH_UNSOUND = 4 };
    if (opening->layout->style < AFTER_COLONS)
        return true;
    if (STATES_FOR_EACH_UNSOUND * counts.unsound > counts.states)
        return false;
    if (counts.states > 1 && counts.moves > counts.odd_changes)
        return true;

    int disks = disk_count(opening->numbers);
    return disks + opening->has_disk_0 > 1 && opening->numbers == tower_of(disks);
}

static void consider(Search *search, StateLayout layout)
{
    layout.unshown_start = HANOI_NO_PEG;
    StateReader opening = read_all(&layout, search->lines, 1);
    if (!opening.has_begun)
        return;

    layout.unshown_start = peg_left_by_one_disk(&opening.first.board, layout.pegs);
    StateCounts counts = read_all(&layout, search->lines, INT_MAX).counts;
    if (!is_credible(&opening, counts))
        return;

    if (search->best.style == NO_PILES || counts.moves > search->best_counts.moves) {
        search->best = layout;
        search->best_counts = counts;
    }
}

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

/* Keeps as many words of the piles' labels as tell them apart. False if none do. */
static bool take_labels(StateLayout *layout, const Pile *piles)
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
    int needed = place + (layout->labels[0].words[place].is_number ? 2 : 1);
    for (HanoiPeg peg = 0; peg < layout->pegs; peg++)
        layout->labels[peg].count = MIN(needed, words);
    return true;
}

static void free_piles(void *piles)
{
    g_array_unref(piles);
}

static void search_style(Search *search, const GPtrArray *texts, PileStyle style, int pegs)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(free_piles);
    g_autoptr(GArray) first_piles = g_array_new(FALSE, FALSE, sizeof(Pile));
    for (guint i = 0; i < texts->len; i++) {
        GArray *piles = g_array_new(FALSE, FALSE, sizeof(Pile));
        piles_find(texts->pdata[i], style, piles);
        g_ptr_array_add(lines, piles);
        if (first_piles->len < FIRST_PILES_TRIED)
            g_array_append_vals(first_piles, piles->data, piles->len);
    }

    search->lines = lines;
    for (guint i = 0; i < FIRST_PILES_TRIED && i + (guint)pegs <= first_piles->len; i++) {
        StateLayout layout = {.style = style, .pegs = pegs};
        if (take_labels(&layout, &g_array_index(first_piles, Pile, i)))
            consider(search, layout);
    }
    if (style < AFTER_COLONS)
        consider(search, (StateLayout){.style = style, .pegs = pegs});
}

StateCounts layout_infer(const GPtrArray *lines, int pegs, StateLayout *layout)
{
    enum { LONGEST_LINE = 1 << 16 };
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < MIN(lines->len, LINES_TRIED); i++)
        if (strlen(lines->pdata[i]) <= LONGEST_LINE)
            g_ptr_array_add(texts, text_without_colour(lines->pdata[i]));

    Search search = {0};
    for (PileStyle style = IN_SQUARE_BRACKETS; style < PILE_STYLE_COUNT; style++)
        search_style(&search, texts, style, pegs);

    *layout = search.best;
    return search.best_counts;
}

bool states_are_a_list(StateCounts counts)
{
    return counts.states > 1 && (counts.moves > 0 || counts.odd_changes > 1);
}

bool states_are_reordered(StateCounts counts)
{
    /* One wrong state can look like two reorderings, so it takes more. */
    enum { FEWEST = 3, MOVES_FOR_EACH = 3 };
    return counts.reorderings >= FEWEST && counts.reorderings >= counts.odd_changes &&
           MOVES_FOR_EACH * counts.reorderings >= counts.moves;
}

Pattern layout_pattern(const StateLayout *layout)
{
    Pattern pattern = {.peg_count = layout->pegs};
    int place = naming_place(layout, layout->labels[0].count);

    for (HanoiPeg peg = 0; peg < layout->pegs; peg++) {
        const char letter[] = {(char)('A' + peg), '\0'};
        if (place >= 0)
            pattern.pegs[peg] = layout->labels[peg].words[place];
        else
            pattern.pegs[peg] = record_of(letter, false).tokens[0];
    }
    return pattern;
}
