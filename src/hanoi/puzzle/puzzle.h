/* The pegs, the disks and the rules. */
#ifndef HANOI_PUZZLE_PUZZLE_H
#define HANOI_PUZZLE_PUZZLE_H

#include <limits.h>

#include "base/limits.h"
#include "hanoi.h"

/* Bit k - 1 stands for disk k. A peg's disks are always in order, so a set describes it fully. */
typedef uint64_t DiskSet;

typedef struct {
    DiskSet on[HANOI_MAX_PEGS];
} Board;

enum { PEG_NAME_SIZE = 4 * MAX_PEG_NAME_CHARACTERS + 1 };

typedef struct {
    int disks;
    int pegs;
    char names[HANOI_MAX_PEGS][PEG_NAME_SIZE];
    Board start, goal;
    bool forbids[HANOI_MAX_PEGS][HANOI_MAX_PEGS]; /* by from and to */
    bool alternates; /* odd and even disks have two colours, and like may not touch like */
} Puzzle;

typedef struct {
    int disk; /* or HANOI_TOP_DISK, before a board has said which that is */
    HanoiPeg from, to;
} Move;

/* A claim to move "disk 0", since 0 itself is HANOI_TOP_DISK. */
enum { DISK_ZERO = INT_MIN };

/* Why a run stops early. */
typedef enum {
    FAULT_NONE,
    FAULT_EMPTY_PEG,
    FAULT_SAME_PEG,
    FAULT_NOT_ON_TOP,
    FAULT_COVERS_SMALLER,
    FAULT_FORBIDDEN,
    FAULT_SAME_COLOUR,
    FAULT_REPEATS_ITSELF,
    FAULT_TOO_DEEP,
    FAULT_ENDLESS_LOOP,
} Fault;

/* The other faults are those of a run that would never end. */
static inline bool fault_is_illegal_move(Fault fault)
{
    return fault != FAULT_NONE && fault < FAULT_REPEATS_ITSELF;
}

/* The set of just this disk; empty for a number that is no disk's. */
static inline DiskSet disk_bit(int disk)
{
    return disk > 0 ? (DiskSet)1 << (disk - 1) : 0;
}

/* Disks 1 to height. */
static inline DiskSet tower_of(int height)
{
    if (height <= 0)
        return 0;
    if (height >= HANOI_MAX_DISKS)
        return ~(DiskSet)0;
    return disk_bit(height + 1) - 1;
}

/* 2^disks - 1: the moves that a tower takes on three pegs. */
static inline uint64_t classic_moves(int disks)
{
    return tower_of(disks);
}

/* These two give 0 for an empty set. */
static inline int smallest_disk(DiskSet disks)
{
    return disks != 0 ? __builtin_ctzll(disks) + 1 : 0;
}

static inline int largest_disk(DiskSet disks)
{
    return disks != 0 ? HANOI_MAX_DISKS - __builtin_clzll(disks) : 0;
}

static inline int disk_count(DiskSet disks)
{
    return __builtin_popcountll(disks);
}

/* Where the rule is about colours, odd disks are dark and even ones light, on any peg. */
static inline bool disk_is_dark(int disk)
{
    return disk % 2 == 1;
}

/* Makes the move, or takes it back if it has been made. */
static inline void board_toggle_move(Board *board, Move move)
{
    board->on[move.from] ^= disk_bit(move.disk);
    board->on[move.to] ^= disk_bit(move.disk);
}

/* The same for many moves at once: change holds the disks that came to or left each peg. */
static inline void board_toggle(Board *board, const Board *change)
{
    for (HanoiPeg peg = 0; peg < HANOI_MAX_PEGS; peg++)
        board->on[peg] ^= change->on[peg];
}

/* Of three pegs, the one that is neither of these. */
static inline HanoiPeg third_peg(HanoiPeg one, HanoiPeg another)
{
    return (0 + 1 + 2) - one - another;
}

/* The disks that are on another peg in a than in b. */
DiskSet board_difference(const Board *a, const Board *b);

bool board_equal(const Board *a, const Board *b);

/* The peg that holds all of these disks, or HANOI_NO_PEG. */
HanoiPeg board_peg_of(const Board *board, DiskSet disks);

/* Checks and names the pegs. A NULL name takes its default. */
bool puzzle_init(Puzzle *puzzle, int disks, int pegs, const char *const *names, HanoiError *error);

/* The usual task: the whole tower goes from one peg to another. */
bool puzzle_set_towers(Puzzle *puzzle, HanoiPeg from, HanoiPeg to, HanoiError *error);

bool puzzle_equal(const Puzzle *a, const Puzzle *b);

/* An exact name wins; otherwise case and full-width forms are forgiven. Else HANOI_NO_PEG. */
HanoiPeg puzzle_find_peg(const Puzzle *puzzle, const char *name);

/* Whether each of these disks may lie directly on the top disk of the pile. */
bool puzzle_may_land(const Puzzle *puzzle, DiskSet disks, DiskSet pile);

/* Whether every disk may lie where it does. */
bool puzzle_allows_board(const Puzzle *puzzle, const Board *board);

/* The first rule that the move breaks, or FAULT_NONE. */
Fault puzzle_judge_move(const Puzzle *puzzle, const Board *board, Move move);

bool puzzle_has_special_rules(const Puzzle *puzzle);

/* Whether it starts and ends with one whole tower. */
bool puzzle_is_towers(const Puzzle *puzzle);

/* Three pegs, and no special rules. */
bool puzzle_has_usual_rules(const Puzzle *puzzle);

/* The same, from one whole tower to another: what the classic recursion solves. */
bool puzzle_is_classic(const Puzzle *puzzle);

#endif
