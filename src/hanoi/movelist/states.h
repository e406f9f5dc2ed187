/* Gathers piles into states of the puzzle, and reads each change of state as a move. */
#ifndef HANOI_MOVELIST_STATES_H
#define HANOI_MOVELIST_STATES_H

#include "hanoi/movelist/pattern.h"
#include "hanoi/movelist/piles.h"

/* How one output shows its pegs. */
typedef struct {
    PileStyle style;
    int pegs;
    PileLabel labels[HANOI_MAX_PEGS]; /* with no words, if a peg is known only by its place */
    int longest_label;                /* in words */
    HanoiPeg unshown_start;           /* where the tower began, if the first state follows a move */
} StateLayout;

typedef struct {
    Board board;
    bool is_sound; /* each disk is there once */
    bool rises, falls;
    uint64_t line;
} PegState;

typedef struct {
    int states;      /* that differ from the one before */
    int unsound;     /* those of them that have lost or gained a disk */
    int moves;       /* changes in the place of one disk */
    int odd_changes; /* the others, but for a leap from one whole tower to another */
    int reorderings; /* odd changes that would be moves if the pegs were in another order */
} StateCounts;

/* Set layout, take and context, and leave the rest zero. */
typedef struct {
    const StateLayout *layout;
    void (*take)(Written move, void *context); /* or NULL */
    void *context;

    Pile piles[HANOI_MAX_PEGS]; /* of the next state */
    unsigned pegs_seen;
    uint64_t piles_line;

    PegState first, last; /* of this run */
    DiskSet numbers;      /* that its disks are shown by */
    bool has_disk_0;
    bool has_begun, has_moved;
    StateCounts counts;
} StateReader;

/* piles holds all of a line's, and may be empty. True if any of them shows a peg. */
bool state_reader_feed(StateReader *reader, const GArray *piles, uint64_t line);

/* Sets rest to the line without the pegs that it shows. False if it shows none. */
bool layout_cut_out(const StateLayout *layout, const char *line, const GArray *piles,
                    GString *rest);

#endif
