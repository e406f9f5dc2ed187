/* Setting up a puzzle, comparing boards, and judging a move by the rules. */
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
    if (disks == 0)
        return HANOI_NO_PEG;

    for (HanoiPeg peg = 0; peg < HANOI_MAX_PEGS; peg++)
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
        const char *name = names[peg] != NULL ? names[peg] : letter;
        if (!name_peg(puzzle, peg, name, error))
            return false;
    }
    return true;
}

static bool check_peg(const Puzzle *puzzle, HanoiPeg peg, HanoiError *error)
{
    if (peg < 0 || peg >= puzzle->pegs)
        return FAIL(error, MSG_API_NO_SUCH_PEG, NUMBER("peg", peg),
                    NUMBER("last", puzzle->pegs - 1));
    return true;
}

bool puzzle_set_towers(Puzzle *puzzle, HanoiPeg from, HanoiPeg to, HanoiError *error)
{
    if (!check_peg(puzzle, from, error) || !check_peg(puzzle, to, error))
        return false;
    if (from == to)
        return FAIL(error, MSG_START_IS_GOAL, TEXT("name", puzzle->names[from]));

    puzzle->start = (Board){{0}};
    puzzle->start.on[from] = tower_of(puzzle->disks);
    puzzle->goal = (Board){{0}};
    puzzle->goal.on[to] = tower_of(puzzle->disks);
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
    if (pile == 0)
        return true;

    int top = smallest_disk(pile);
    if (largest_disk(disks) >= top)
        return false;
    if (!puzzle->alternates)
        return true;

    const DiskSet odd_disks = 0x5555555555555555U;
    DiskSet same_colour = top % 2 == 1 ? odd_disks : ~odd_disks;
    return (disks & same_colour) == 0;
}

bool puzzle_allows_board(const Puzzle *puzzle, const Board *board)
{
    for (HanoiPeg peg = 0; peg < puzzle->pegs; peg++) {
        DiskSet pile = board->on[peg];
        while (pile != 0) {
            DiskSet top = disk_bit(smallest_disk(pile));
            pile &= ~top;
            if (!puzzle_may_land(puzzle, top, pile))
                return false;
        }
    }
    return true;
}

bool puzzle_has_special_rules(const Puzzle *puzzle)
{
    bool forbids_any = memchr(puzzle->forbids, true, sizeof puzzle->forbids) != NULL;
    return puzzle->alternates || forbids_any;
}

bool puzzle_has_usual_rules(const Puzzle *puzzle)
{
    return puzzle->pegs == MIN_PEGS && !puzzle_has_special_rules(puzzle);
}

bool puzzle_is_towers(const Puzzle *puzzle)
{
    DiskSet all = tower_of(puzzle->disks);
    return board_peg_of(&puzzle->start, all) != HANOI_NO_PEG &&
           board_peg_of(&puzzle->goal, all) != HANOI_NO_PEG &&
           !board_equal(&puzzle->start, &puzzle->goal);
}

bool puzzle_is_classic(const Puzzle *puzzle)
{
    return puzzle_has_usual_rules(puzzle) && puzzle_is_towers(puzzle);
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
