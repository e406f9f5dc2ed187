/*
 * Finds the layout that shows most moves. We try each style of pile, with and without labels. The
 * labels are those of any three piles in a row near the start, since a title or a prompt may look
 * like a pile too.
 */
#include "hanoi/movelist/infer_layout.h"

#include <string.h>

#include "base/text.h"

enum { LINES_TRIED = 200, LONGEST_LINE = 1 << 16, FIRST_PILES_TRIED = 12 };

typedef struct {
    GPtrArray *lines; /* for each, a GArray of its piles */
    StateLayout best;
    StateCounts best_counts;
} Search;

static StateReader read_states(const StateLayout *layout, const GPtrArray *lines, int most_states)
{
    StateReader reader = {.layout = layout};
    for (guint i = 0; i < lines->len && reader.counts.states < most_states; i++)
        state_reader_feed(&reader, lines->pdata[i], i + 1);
    return reader;
}

/* The peg with all the disks but one, or HANOI_NO_PEG. Of two disks, the larger stays. */
static HanoiPeg peg_left_by_one_disk(const Board *board, int pegs)
{
    DiskSet disks = board_disks(board);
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
static bool are_plausible(const StateReader *opening, StateCounts counts)
{
    enum { STATES_FOR_EACH_UNSOUND = 4 };
    if (style_has_brackets(opening->layout->style))
        return true;
    if (STATES_FOR_EACH_UNSOUND * counts.unsound > counts.states)
        return false;
    if (counts.states > 1 && counts.moves > counts.odd_changes)
        return true;

    int numbered_disks = disk_count(opening->numbers);
    int disks = opening->has_disk_0 ? numbered_disks + 1 : numbered_disks;
    return disks > 1 && opening->numbers == tower_of(numbered_disks);
}

static void try_layout(Search *search, StateLayout layout)
{
    /* The first state tells whether the output begins before the first move, or after it. */
    layout.unshown_start = HANOI_NO_PEG;
    StateReader opening = read_states(&layout, search->lines, 1);
    if (!opening.has_begun)
        return;
    layout.unshown_start = peg_left_by_one_disk(&opening.first.board, layout.pegs);

    StateCounts counts = read_states(&layout, search->lines, INT_MAX).counts;
    if (!are_plausible(&opening, counts))
        return;

    if (search->best.style == NO_PILES || counts.moves > search->best_counts.moves) {
        search->best = layout;
        search->best_counts = counts;
    }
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
        if (layout_take_labels(&layout, &g_array_index(first_piles, Pile, i)))
            try_layout(search, layout);
    }

    /* Only brackets show a pile that has no label. */
    if (style_has_brackets(style))
        try_layout(search, (StateLayout){.style = style, .pegs = pegs});
}

StateCounts layout_infer(const GPtrArray *lines, int pegs, StateLayout *layout)
{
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
