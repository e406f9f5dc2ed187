/* From piles to states, and from states to moves. An output may show several runs in a row. */
#include "hanoi/movelist/states.h"

#include <assert.h>

DiskSet board_disks(const Board *board)
{
    DiskSet disks = 0;
    for (HanoiPeg peg = 0; peg < HANOI_MAX_PEGS; peg++)
        disks |= board->on[peg];
    return disks;
}

/* ---- One state ---- */

static bool is_tower(const PegState *state)
{
    const Board *board = &state->board;
    return state->is_sound && board_peg_of(board, board_disks(board)) != HANOI_NO_PEG;
}

static bool is_same_state(const PegState *a, const PegState *b)
{
    return board_equal(&a->board, &b->board) && a->is_sound == b->is_sound;
}

/* Disks may be shown as 0, 1, 2 or as 1, 3, 5. Either way they are our 1, 2 and 3. */
static DiskSet disks_by_rank(const Pile *pile, DiskSet numbers, bool has_disk_0)
{
    DiskSet disks = 0;
    if (has_disk_0 && pile->zeros > 0)
        disks = disk_bit(1);

    DiskSet rest = pile->disks & numbers;
    while (rest != 0) {
        int number = smallest_disk(rest);
        rest &= ~disk_bit(number);

        int rank = disk_count(numbers & tower_of(number));
        if (has_disk_0)
            rank++;
        disks |= disk_bit(MIN(rank, HANOI_MAX_DISKS));
    }
    return disks;
}

/* The state that the reader's piles show, if the disks go by these numbers. */
static PegState state_of(const StateReader *reader, DiskSet numbers, bool has_disk_0)
{
    PegState state = {.is_sound = true, .line = reader->piles_line};
    DiskSet seen = 0;
    int zeros = 0;

    for (HanoiPeg peg = 0; peg < reader->layout->pegs; peg++) {
        const Pile *pile = &reader->piles[peg];
        if (pile->has_odd_disk || (pile->disks & seen) != 0)
            state.is_sound = false;
        seen |= pile->disks;
        zeros += pile->zeros;

        state.board.on[peg] = disks_by_rank(pile, numbers, has_disk_0);
        state.rises = state.rises || pile->rises;
        state.falls = state.falls || pile->falls;
    }

    if (seen != numbers || (has_disk_0 && zeros != 1))
        state.is_sound = false;
    return state;
}

/* Where the tower stood, going by a state at most one move later. */
static HanoiPeg fullest_peg(const Board *board)
{
    HanoiPeg fullest = 0;
    for (HanoiPeg peg = 1; peg < HANOI_MAX_PEGS; peg++) {
        int more = disk_count(board->on[peg]) - disk_count(board->on[fullest]);
        if (more > 0 || (more == 0 && board->on[peg] > board->on[fullest]))
            fullest = peg;
    }
    return fullest;
}

/* ---- From one state to the next ---- */

/* The disk just under this one, or 0 for the ground. */
static int disk_beneath(const Board *board, int disk)
{
    DiskSet pile = board->on[board_peg_of(board, disk_bit(disk))];
    return smallest_disk(pile & ~tower_of(disk));
}

/* Piles are listed either from the top or from the bottom, so both orders cannot be right. */
static bool have_mixed_order(const PegState *a, const PegState *b)
{
    bool rises = a->rises || b->rises;
    bool falls = a->falls || b->falls;
    return rises && falls;
}

/* A function that prints its own three arguments shows the pegs in a new order at each call. */
static bool is_move_in_another_order(const PegState *before, const PegState *after)
{
    if (!before->is_sound || !after->is_sound || have_mixed_order(before, after))
        return false;

    int largest = largest_disk(board_disks(&after->board));
    int changes = 0;
    for (int disk = 1; disk <= largest; disk++)
        if (disk_beneath(&before->board, disk) != disk_beneath(&after->board, disk))
            changes++;
    return changes <= 1;
}

/* False if no single move leads from the last state to this one. */
static bool find_move(const StateReader *reader, const PegState *state, Written *move)
{
    const PegState *last = &reader->last;
    DiskSet moved = board_difference(&last->board, &state->board);
    if (!last->is_sound || !state->is_sound || disk_count(moved) != 1)
        return false;

    move->disk = (int16_t)smallest_disk(moved);
    move->from = (int8_t)board_peg_of(&last->board, moved);
    move->to = (int8_t)board_peg_of(&state->board, moved);

    /* A disk that lands on a smaller one is left to the judge. Otherwise piles that are out of
     * order mean that it went under the others. */
    bool covers_smaller = (last->board.on[move->to] & tower_of(move->disk)) != 0;
    return covers_smaller || !have_mixed_order(&reader->first, state);
}

static void take_change(StateReader *reader, const PegState *state)
{
    Written move = {.line = state->line, .step = NO_NUMBER};
    if (find_move(reader, state, &move)) {
        reader->counts.moves++;
    } else {
        if (!is_tower(&reader->last) || !is_tower(state))
            reader->counts.odd_changes++;
        if (is_move_in_another_order(&reader->last, state))
            reader->counts.reorderings++;

        /* It is passed on as a move to the same peg, which is illegal on any board. */
        move.is_odd_change = true;
        move.disk = NO_NUMBER;
        move.from = (int8_t)fullest_peg(&reader->last.board);
        move.to = move.from;
    }

    if (!reader->has_moved) {
        int size = disk_count(board_disks(&reader->first.board));
        move.follows_gap = true;
        move.stated_sizes = disk_bit(size);
    }
    if (reader->take_move != NULL)
        reader->take_move(move, reader->context);

    /* The first pile of two disks tells which end comes first. */
    if (!reader->first.rises && !reader->first.falls) {
        reader->first.rises = state->rises;
        reader->first.falls = state->falls;
    }
    reader->last = *state;
    reader->has_moved = true;
}

/* ---- Runs ---- */

static bool has_empty_peg(const Board *board, int pegs)
{
    for (HanoiPeg peg = 0; peg < pegs; peg++)
        if (board->on[peg] == 0)
            return true;
    return false;
}

/* False if the piles cannot be the first that a solver shows. */
static bool begin_run(StateReader *reader)
{
    const StateLayout *layout = reader->layout;
    DiskSet numbers = 0;
    int zeros = 0;
    for (HanoiPeg peg = 0; peg < layout->pegs; peg++) {
        numbers |= reader->piles[peg].disks;
        zeros += reader->piles[peg].zeros;
    }

    /* More zeros than one are empty places. */
    bool has_disk_0 = zeros == 1;
    PegState state = state_of(reader, numbers, has_disk_0);
    DiskSet disks = board_disks(&state.board);
    if (!state.is_sound || disks == 0 || !has_empty_peg(&state.board, layout->pegs))
        return false;

    PegState start = state;
    if (layout->unshown_start != HANOI_NO_PEG) {
        start.board = (Board){{0}};
        start.board.on[layout->unshown_start] = disks;
    }

    /* A later run must open with a whole tower, or one move after that. */
    int disks_moved = disk_count(board_difference(&start.board, &state.board));
    bool is_fresh = is_tower(&start) && disks_moved <= 1;
    if (reader->has_begun && !is_fresh)
        return false;

    reader->numbers = numbers;
    reader->has_disk_0 = has_disk_0;
    reader->first = start;
    reader->last = start;
    reader->has_begun = true;
    reader->has_moved = false;

    if (disks_moved > 0)
        take_change(reader, &state);
    return true;
}

static void take_state(StateReader *reader)
{
    reader->pegs_seen = 0;
    if (!reader->has_begun) {
        if (begin_run(reader))
            reader->counts.states++;
        return;
    }

    PegState state = state_of(reader, reader->numbers, reader->has_disk_0);
    if (is_same_state(&state, &reader->last))
        return;

    reader->counts.states++;
    if (!state.is_sound)
        reader->counts.unsound++;

    /* After a finished tower, what is no move may be the start of the next run. */
    Written move;
    bool has_ended = reader->has_moved && is_tower(&reader->last);
    if (has_ended && !find_move(reader, &state, &move)) {
        if (begin_run(reader))
            return;
    }
    take_change(reader, &state);
}

/* ---- Piles ---- */

static void add_pile(StateReader *reader, const Pile *pile, uint64_t line)
{
    const StateLayout *layout = reader->layout;
    if (reader->pegs_seen == 0)
        reader->piles_line = line;

    /* Piles with no labels come in the order of their pegs. */
    HanoiPeg peg = __builtin_popcount(reader->pegs_seen);
    if (layout_has_labels(layout))
        peg = layout_peg_labelled(layout, pile);

    assert(peg != HANOI_NO_PEG);
    reader->piles[peg] = *pile;
    reader->pegs_seen |= 1U << peg;

    if (__builtin_popcount(reader->pegs_seen) == layout->pegs)
        take_state(reader);
}

/* "Solving it from A to C:" does not show an empty peg C. The first peg may follow a prompt. */
static bool is_title(const StateLayout *layout, const Pile *pile)
{
    if (style_has_brackets(layout->style) || pile->disks != 0 || pile->zeros > 0)
        return false;
    return pile->label.count > layout->longest_label && layout_peg_labelled(layout, pile) > 0;
}

bool state_reader_feed(StateReader *reader, const GArray *piles, uint64_t line)
{
    /* With no labels, a state spans lines only where each line has one pile. */
    const StateLayout *layout = reader->layout;
    if (!layout_has_labels(layout) && piles->len != 1)
        reader->pegs_seen = 0;

    bool shows_any = false;
    for (guint i = 0; i < piles->len; i++) {
        const Pile *pile = &g_array_index(piles, Pile, i);
        if (!layout_shows_peg(layout, piles, i))
            continue;
        if (!reader->has_begun && is_title(layout, pile))
            continue;

        add_pile(reader, pile, line);
        shows_any = true;
    }
    return shows_any;
}
