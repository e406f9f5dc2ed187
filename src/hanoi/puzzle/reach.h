/* How far down each peg a recorded call digs. That is known without a board, by counting. */
#ifndef HANOI_PUZZLE_REACH_H
#define HANOI_PUZZLE_REACH_H

#include "hanoi/puzzle/puzzle.h"
#include "trace/trace.h"

typedef struct {
    int lifted[HANOI_MAX_PEGS]; /* how many of the disks that it finds on each peg it lifts */
    int growth[HANOI_MAX_PEGS]; /* how much higher it leaves each peg */
} Reach;

/* Brings an array with a Reach for each node, by its id, up to date with a recording. */
void reaches_update(GArray *reaches, const Trace *recorded);

/* The disks that the call lifts, if it starts on this board. */
Board reach_on_board(const Reach *reach, const Board *board);

#endif
