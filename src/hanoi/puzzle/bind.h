/*
 * Binding plays a recording on a board. In the recording a move is only two pegs, and perhaps a
 * claim about its disk. In the bound trace it has the disk that really moves, and the run stops at
 * the first illegal move. solution.h reads the result.
 */
#ifndef HANOI_PUZZLE_BIND_H
#define HANOI_PUZZLE_BIND_H

#include "hanoi/puzzle/solution.h"

typedef struct Binder Binder;

/* The recording must outlive the binder, and may grow meanwhile. */
Binder *binder_new(const Trace *recorded, const Puzzle *puzzle);

/* Plays the recording's root from this board, reusing what was played before. The trace belongs to
 * the binder, and is not yet fit for a cursor. NULL if it has grown too large. */
const Trace *binder_play(Binder *binder, const Board *start);

void binder_free(Binder *binder);

/* All of that at once. The trace is the caller's, and is fit for a cursor. */
Trace *bind_trace(const Trace *recorded, const Puzzle *puzzle, HanoiError *error);

#endif
