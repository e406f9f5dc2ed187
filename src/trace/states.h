/* Numbers the positions of a small three-peg puzzle: in base 3, digit k - 1 is disk k's peg. */
#ifndef TRACE_STATES_H
#define TRACE_STATES_H

#include "trace/puzzle.h"

static inline int state_count(const Puzzle *puzzle)
{
    int count = 1;
    for (int disk = 1; disk <= puzzle->disks; disk++)
        count *= MIN_PEGS;
    return count;
}

static inline int state_of(const Puzzle *puzzle, const Board *board)
{
    int state = 0;
    for (int disk = puzzle->disks; disk >= 1; disk--)
        state = state * MIN_PEGS + board_peg_of(board, disk_bit(disk));
    return state;
}

static inline Board state_board(const Puzzle *puzzle, int state)
{
    Board board = {{0}};
    for (int disk = 1; disk <= puzzle->disks; disk++, state /= MIN_PEGS)
        board.on[state % MIN_PEGS] |= disk_bit(disk);
    return board;
}

#endif
