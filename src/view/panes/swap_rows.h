/*
 * What the swap picture says, which its text and its drawing share: a caller's pegs above, and a
 * call's below. A wire joins the two places of each peg that is in both rows.
 */
#ifndef VIEW_PANES_SWAP_ROWS_H
#define VIEW_PANES_SWAP_ROWS_H

#include "view/moment.h"

enum { NO_PLACE = -1 };

/* One peg under one name. */
typedef struct {
    const char *name; /* of its parameter. In brackets, if the code works the peg out instead */
    HanoiPeg peg;     /* HANOI_NO_PEG for a blank that a student fills in */
    int span; /* the places that share the name, as a set's pegs do; 0 for all but the first */
} SwapPlace;

typedef enum { ROW_WAITS, ROW_RUNS, ROW_IS_ABSENT } SwapRowState;

typedef struct {
    SwapRowState state;  /* an absent call has returned, or has not begun */
    const char *caption; /* "caller". In a row with no places, a sentence that says why */
    const char *disks;   /* "n = 3" */
    SwapPlace places[HANOI_MAX_PEGS];
    int count;
} SwapRow;

typedef struct {
    const Puzzle *puzzle;
    SwapRow upper, lower;
    int columns; /* as many as the first call needs, if not more, so that the pegs stand still */
} Swap;

/* The selected call under its caller, or a loop's round under the one before. After a return it is
 * the call that has returned, and while a student is asked for the next call, that call left blank.
 * The strings belong to the moment's pool. */
Swap swap_at(const Moment *moment);

/* The call that an event makes, under its owner as that was called. */
Swap swap_of_call(const Narrator *narrator, const Node *owner, const Event *call, bool is_blank);

/* Where the wire to a place of the lower row starts in the upper one, or NO_PLACE. Code with a
 * mistake in it may hand one peg down twice, so two wires can start at the same place. */
int swap_wire_start(const Swap *swap, int place);

/* Whether the peg at a place of the upper row is not handed down. A blank row keeps that secret. */
bool swap_leaves_out(const Swap *swap, int place);

#endif
