#include "hanoi/movelist/states.h"

static bool has_labels(const StateLayout *layout)
{
    return layout->labels[0].count > 0;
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

static HanoiPeg peg_labelled(const StateLayout *layout, const Pile *pile)
{
    for (HanoiPeg peg = 0; peg < layout->pegs; peg++) {
        const PileLabel *label = &layout->labels[peg];

        /* Where a peg is called just "1", "Step 1:" is not that peg with no disks. */
        bool is_heading = label->count == 1 && label->words[0].is_number && pile->label.count > 1 &&
                          pile->disks == 0;
        if (!is_heading && label_ends_with(&pile->label, label))
            return peg;
    }
    return HANOI_NO_PEG;
}

static DiskSet all_disks(const Board *board)
{
    DiskSet disks = 0;
    for (HanoiPeg peg = 0; peg < HANOI_MAX_PEGS; peg++)
        disks |= board->on[peg];
    return disks;
}

static bool is_tower(const PegState *state)
{
    return state->is_sound && board_peg_of(&state->board, all_disks(&state->board)) != HANOI_NO_PEG;
}

/* Disks may be shown as 0, 1, 2 or as 1, 3, 5. Either way they are our 1, 2 and 3. */
static DiskSet ranked(const Pile *pile, DiskSet numbers, bool has_disk_0)
{
    DiskSet disks = has_disk_0 && pile->zeros > 0 ? disk_bit(1) : 0;
    for (DiskSet rest = pile->disks & numbers; rest != 0; rest &= rest - 1) {
        int rank = disk_count(numbers & tower_of(smallest_disk(rest))) + has_disk_0;
        disks |= disk_bit(MIN(rank, HANOI_MAX_DISKS));
    }
    return disks;
}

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

        state.board.on[peg] = ranked(pile, numbers, has_disk_0);
        state.rises |= pile->rises;
        state.falls |= pile->falls;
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

/* The disk that lies on each disk's pile just under it, or 0 for the ground. */
static int disk_beneath(const Board *board, int disk)
{
    return smallest_disk(board->on[board_peg_of(board, disk_bit(disk))] & ~tower_of(disk));
}

/* A function that prints its own three arguments shows the pegs in a new order at each call. */
static bool is_move_in_another_order(const PegState *before, const PegState *after)
{
    if (!before->is_sound || !after->is_sound)
        return false;
    if ((before->rises || after->rises) && (before->falls || after->falls))
        return false;

    int changes = 0;
    for (int disk = 1; disk <= largest_disk(all_disks(&after->board)); disk++)
        changes += disk_beneath(&before->board, disk) != disk_beneath(&after->board, disk);
    return changes <= 1;
}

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
    bool rises = reader->first.rises || state->rises;
    bool falls = reader->first.falls || state->falls;
    return covers_smaller || !(rises && falls);
}

static void take_change(StateReader *reader, const PegState *state)
{
    Written move = {.line = state->line, .step = NO_NUMBER};
    if (find_move(reader, state, &move)) {
        reader->counts.moves++;
    } else {
        reader->counts.odd_changes += !is_tower(&reader->last) || !is_tower(state);
        reader->counts.reorderings += is_move_in_another_order(&reader->last, state);

        /* A move to the same peg is illegal on any board. */
        move.is_odd_change = true;
        move.disk = NO_NUMBER;
        move.from = move.to = (int8_t)fullest_peg(&reader->last.board);
    }

    if (!reader->has_moved) {
        move.follows_gap = true;
        move.stated_sizes = disk_bit(disk_count(all_disks(&reader->first.board)));
    }
    if (reader->take != NULL)
        reader->take(move, reader->context);

    /* The first pile of two disks tells which end comes first. */
    if (!reader->first.rises && !reader->first.falls) {
        reader->first.rises = state->rises;
        reader->first.falls = state->falls;
    }
    reader->last = *state;
    reader->has_moved = true;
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

    PegState state = state_of(reader, numbers, zeros == 1);
    DiskSet disks = all_disks(&state.board);
    int empty_pegs = 0;
    for (HanoiPeg peg = 0; peg < layout->pegs; peg++)
        empty_pegs += state.board.on[peg] == 0;
    if (!state.is_sound || disks == 0 || empty_pegs == 0)
        return false;

    PegState start = state;
    if (layout->unshown_start != HANOI_NO_PEG) {
        start.board = (Board){{0}};
        start.board.on[layout->unshown_start] = disks;
    }

    bool is_fresh =
        is_tower(&start) && disk_count(board_difference(&start.board, &state.board)) <= 1;
    if (reader->has_begun && !is_fresh)
        return false;

    reader->numbers = numbers;
    reader->has_disk_0 = zeros == 1;
    reader->first = reader->last = start;
    reader->has_begun = true;
    reader->has_moved = false;
    if (!board_equal(&start.board, &state.board))
        take_change(reader, &state);
    return true;
}

static bool is_same_state(const PegState *a, const PegState *b)
{
    return board_equal(&a->board, &b->board) && a->is_sound == b->is_sound;
}

static void take_state(StateReader *reader)
{
    reader->pegs_seen = 0;
    if (!reader->has_begun) {
        reader->counts.states += begin_run(reader);
        return;
    }

    PegState state = state_of(reader, reader->numbers, reader->has_disk_0);
    if (is_same_state(&state, &reader->last))
        return;
    reader->counts.states++;
    reader->counts.unsound += !state.is_sound;

    Written move;
    bool has_ended = reader->has_moved && is_tower(&reader->last);
    if (has_ended && !find_move(reader, &state, &move) && begin_run(reader))
        return;
    take_change(reader, &state);
}

static void add_pile(StateReader *reader, const Pile *pile, HanoiPeg peg, uint64_t line)
{
    if (reader->pegs_seen == 0)
        reader->piles_line = line;
    reader->piles[peg] = *pile;
    reader->pegs_seen |= 1U << peg;

    if (reader->pegs_seen == tower_of(reader->layout->pegs))
        take_state(reader);
}

/* Whether it is one of the line's piles that show a peg. A line shows one peg or all of them, and
 * may open with a step's number in the same brackets. */
static bool shows_peg(const StateLayout *layout, const GArray *piles, guint index)
{
    guint pegs = (guint)layout->pegs;
    if (has_labels(layout))
        return peg_labelled(layout, &g_array_index(piles, Pile, index)) != HANOI_NO_PEG;
    return piles->len == 1 || index >= piles->len % pegs;
}

/* "Solving it from A to C:" does not show an empty peg C. The first peg may follow a prompt. */
static bool is_title(const StateLayout *layout, const Pile *pile)
{
    if (layout->style < AFTER_COLONS || pile->disks != 0 || pile->zeros > 0)
        return false;
    return pile->label.count > layout->longest_label && peg_labelled(layout, pile) > 0;
}

bool state_reader_feed(StateReader *reader, const GArray *piles, uint64_t line)
{
    const StateLayout *layout = reader->layout;
    if (!has_labels(layout) && piles->len != 1)
        reader->pegs_seen = 0;

    bool shows_any = false;
    for (guint i = 0; i < piles->len; i++) {
        const Pile *pile = &g_array_index(piles, Pile, i);
        if (!shows_peg(layout, piles, i))
            continue;
        if (!reader->has_begun && is_title(layout, pile))
            continue;

        HanoiPeg next = disk_count(reader->pegs_seen);
        add_pile(reader, pile, has_labels(layout) ? peg_labelled(layout, pile) : next, line);
        shows_any = true;
    }
    return shows_any;
}

bool layout_cut_out(const StateLayout *layout, const char *line, const GArray *piles, GString *rest)
{
    const Pile *first = NULL;
    const Pile *last = NULL;
    int shown = 0;
    for (guint i = 0; i < piles->len; i++) {
        if (!shows_peg(layout, piles, i))
            continue;
        last = &g_array_index(piles, Pile, i);
        if (shown++ == 0)
            first = last;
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
