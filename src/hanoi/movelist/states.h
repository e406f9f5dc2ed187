/* Gathers piles into states of the puzzle, and reads each change of state as a move. */
#ifndef HANOI_MOVELIST_STATES_H
#define HANOI_MOVELIST_STATES_H

#include "hanoi/movelist/layout.h"

typedef struct {
    Board board;
    bool is_sound;     /* each disk is there once */
    bool rises, falls; /* within any of its piles */
    uint64_t line;
} PegState;

typedef struct {
    int states;      /* that differ from the one before */
    int unsound;     /* those of them that have lost or gained a disk */
    int moves;       /* changes in the place of one disk */
    int odd_changes; /* the others, but for a leap from one whole tower to another */
    int reorderings; /* odd changes that would be moves if the pegs were in another order */
} StateCounts;

/* Set layout, take_move and context, and leave the rest zero. */
typedef struct {
    const StateLayout *layout;
    void (*take_move)(Written move, void *context); /* or NULL */
    void *context;

    Pile piles[HANOI_MAX_PEGS]; /* of the next state, so far */
    unsigned pegs_seen;         /* a bit for each of those */
    uint64_t piles_line;

    PegState first, last; /* of this run */
    DiskSet numbers;      /* that its disks are shown by */
    bool has_disk_0;
    bool has_begun, has_moved;
    StateCounts counts;
} StateReader;

/* piles holds all of a line's, and may be empty. True if any of them shows a peg. */
bool state_reader_feed(StateReader *reader, const GArray *piles, uint64_t line);

/* All the disks on it. */
DiskSet board_disks(const Board *board);

#endif
