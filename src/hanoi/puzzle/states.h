/* Numbers the positions of a small three-peg puzzle: in base 3, digit k - 1 is disk k's peg. */
#ifndef HANOI_PUZZLE_STATES_H
#define HANOI_PUZZLE_STATES_H

#include "hanoi/puzzle/puzzle.h"

int state_count(const Puzzle *puzzle);
int state_of(const Puzzle *puzzle, const Board *board);
Board state_board(const Puzzle *puzzle, int state);

/* A place in the Sierpinski triangle, from its bottom left. */
typedef struct {
    int across; /* in half steps */
    int up;     /* in rows */
} StatePlace;

StatePlace state_place(const Puzzle *puzzle, int state);

#endif
