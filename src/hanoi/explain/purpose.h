/*
 * What a call is for, judged by what it and its neighbours really do to the disks. No solver is
 * asked, so a sentence built on a purpose is true of whichever program was recorded.
 */
#ifndef HANOI_EXPLAIN_PURPOSE_H
#define HANOI_EXPLAIN_PURPOSE_H

#include "hanoi/puzzle/solution.h"

typedef enum {
    PURPOSE_UNKNOWN,
    PURPOSE_WHOLE_TASK,   /* the first call */
    PURPOSE_UNCOVER,      /* parks the disks that lie on larger ones, which move next */
    PURPOSE_MAKE_ROOM,    /* parks the disks that lie where larger ones go next */
    PURPOSE_CARRY,        /* moves the larger disks, once the smaller are parked */
    PURPOSE_REJOIN,       /* brings the parked disks onto the larger ones */
    PURPOSE_EMPTY_BEFORE, /* would uncover the next disk to move, but has no disks */
    PURPOSE_EMPTY_AFTER,  /* would rejoin the last disk moved, but has no disks */
    PURPOSE_NEXT_ROUND,   /* a rebind that leaves the parked disks to the loop */
    /* Between two positions. Of these, own is what the call does with its largest disk. */
    PURPOSE_REARRANGE, /* the first call */
    PURPOSE_GATHER,    /* piles up disks from several pegs, out of the way of a larger */
    PURPOSE_SCATTER,   /* deals a pile out to where its disks belong */
} PurposeKind;

typedef struct {
    PurposeKind kind;
    Transfer own;   /* what this event does */
    Transfer other; /* what the neighbour that it serves, or relies on, does */
} Purpose;

/* A move's purpose is PURPOSE_CARRY or unknown. */
Purpose purpose_of(const Puzzle *puzzle, const Node *owner, const Event *event);

#endif
