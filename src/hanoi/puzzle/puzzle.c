#include "hanoi/puzzle/puzzle.h"

#include <string.h>

#include "base/text.h"
#include "messages/error.h"

DiskSet board_difference(const Board *a, const Board *b)
{
    DiskSet moved = 0;
    for (HanoiPeg peg = 0; peg < HANOI_MAX_PEGS; peg++)
        moved |= a->on[peg] ^ b->on[peg];
    return moved;
}

bool board_equal(const Board *a, const Board *b)
{
    return board_difference(a, b) == 0;
}

HanoiPeg board_peg_of(const Board *board, DiskSet disks)
{
    for (HanoiPeg peg = 0; disks != 0 && peg < HANOI_MAX_PEGS; peg++)
        if ((board->on[peg] & disks) == disks)
            return peg;
    return HANOI_NO_PEG;
}

/* An accent may be typed as part of its letter or after it, and looks the same. */
static bool look_the_same(const char *a, const char *b)
{
    g_autofree char *first = g_utf8_normalize(a, -1, G_NORMALIZE_NFC);
    g_autofree char *second = g_utf8_normalize(b, -1, G_NORMALIZE_NFC);
    return strcmp(first, second) == 0;
}

static bool name_peg(Puzzle *puzzle, HanoiPeg peg, const char *name, HanoiError *error)
{
    if (!text_is_printable(name))
        return FAIL(error, MSG_PEG_UNPRINTABLE, TYPED("name", name));
    if (text_width(name) == 0)
        return FAIL(error, MSG_PEG_UNNAMED, NUMBER("place", peg + 1));
    if (g_utf8_strlen(name, -1) > MAX_PEG_NAME_CHARACTERS)
        return FAIL(error, MSG_PEG_TOO_LONG, TYPED("name", name),
                    NUMBER("limit", MAX_PEG_NAME_CHARACTERS));
    for (HanoiPeg earlier = 0; earlier < peg; earlier++)
        if (look_the_same(puzzle->names[earlier], name))
            return FAIL(error, MSG_PEG_DOUBLED, TYPED("name", name));
    g_strlcpy(puzzle->names[peg], name, PEG_NAME_SIZE);
    return true;
}

bool puzzle_init(Puzzle *puzzle, int disks, int pegs, const char *const *names, HanoiError *error)
{
    if (disks < 1 || disks > HANOI_MAX_DISKS)
        return FAIL(error, MSG_DISKS_OUT_OF_RANGE, NUMBER("typed", disks),
                    NUMBER("limit", HANOI_MAX_DISKS));
    if (pegs < MIN_PEGS || pegs > HANOI_MAX_PEGS)
        return FAIL(error, MSG_PEGS_OUT_OF_RANGE, NUMBER("pegs", pegs), NUMBER("least", MIN_PEGS),
                    NUMBER("most", HANOI_MAX_PEGS));
    *puzzle = (Puzzle){.disks = disks, .pegs = pegs};
    for (HanoiPeg peg = 0; peg < pegs; peg++) {
        const char letter[] = {(char)('A' + peg), '\0'};
        if (!name_peg(puzzle, peg, names[peg] != NULL ? names[peg] : letter, error))
            return false;
    }
    return true;
}

bool puzzle_set_towers(Puzzle *puzzle, HanoiPeg from, HanoiPeg to, HanoiError *error)
{
    bool from_exists = from >= 0 && from < puzzle->pegs;
    if (!from_exists || to < 0 || to >= puzzle->pegs)
        return FAIL(error, MSG_API_NO_SUCH_PEG, NUMBER("peg", from_exists ? to : from),
                    NUMBER("last", puzzle->pegs - 1));
    if (from == to)
        return FAIL(error, MSG_START_IS_GOAL, TEXT("name", puzzle->names[from]));
    puzzle->start = puzzle->goal = (Board){{0}};
    puzzle->start.on[from] = puzzle->goal.on[to] = tower_of(puzzle->disks);
    return true;
}

bool puzzle_equal(const Puzzle *a, const Puzzle *b)
{
    for (HanoiPeg peg = 0; peg < HANOI_MAX_PEGS; peg++)
        if (strcmp(a->names[peg], b->names[peg]) != 0)
            return false;
    return a->alternates == b->alternates &&
           memcmp(a->forbids, b->forbids, sizeof a->forbids) == 0 &&
           board_equal(&a->start, &b->start) && board_equal(&a->goal, &b->goal);
}

HanoiPeg puzzle_find_peg(const Puzzle *puzzle, const char *name)
{
    g_autofree char *typed = text_fold(name);
    HanoiPeg alike = HANOI_NO_PEG;
    int alike_count = 0;
    for (HanoiPeg peg = 0; peg < puzzle->pegs; peg++) {
        if (strcmp(puzzle->names[peg], name) == 0)
            return peg;
        g_autofree char *folded = text_fold(puzzle->names[peg]);
        if (strcmp(folded, typed) == 0) {
            alike = peg;
            alike_count++;
        }
    }
    return alike_count == 1 ? alike : HANOI_NO_PEG;
}

bool puzzle_may_land(const Puzzle *puzzle, DiskSet disks, DiskSet pile)
{
    const DiskSet odd = 0x5555555555555555U;
    DiskSet same_colour = smallest_disk(pile) % 2 == 1 ? odd : ~odd;
    return pile == 0 || (largest_disk(disks) < smallest_disk(pile) &&
                         !(puzzle->alternates && (disks & same_colour) != 0));
}

bool puzzle_allows_board(const Puzzle *puzzle, const Board *board)
{
    for (HanoiPeg peg = 0; peg < puzzle->pegs; peg++)
        for (DiskSet pile = board->on[peg]; pile != 0; pile &= pile - 1)
            if (!puzzle_may_land(puzzle, disk_bit(smallest_disk(pile)), pile & (pile - 1)))
                return false;
    return true;
}

bool puzzle_has_special_rules(const Puzzle *puzzle)
{
    return puzzle->alternates || memchr(puzzle->forbids, true, sizeof puzzle->forbids) != NULL;
}

bool puzzle_is_towers(const Puzzle *puzzle)
{
    DiskSet all = tower_of(puzzle->disks);
    return board_peg_of(&puzzle->start, all) != HANOI_NO_PEG &&
           board_peg_of(&puzzle->goal, all) != HANOI_NO_PEG &&
           !board_equal(&puzzle->start, &puzzle->goal);
}

Fault puzzle_judge_move(const Puzzle *puzzle, const Board *board, Move move)
{
    int top = smallest_disk(board->on[move.from]);
    if (top == 0)
        return FAULT_EMPTY_PEG;
    if (move.from == move.to)
        return FAULT_SAME_PEG;
    if (puzzle->forbids[move.from][move.to])
        return FAULT_FORBIDDEN;
    if (!puzzle_may_land(puzzle, disk_bit(top), board->on[move.to]))
        return top > smallest_disk(board->on[move.to]) ? FAULT_COVERS_SMALLER : FAULT_SAME_COLOUR;
    if (move.disk != HANOI_TOP_DISK && move.disk != top)
        return FAULT_NOT_ON_TOP;
    return FAULT_NONE;
}
