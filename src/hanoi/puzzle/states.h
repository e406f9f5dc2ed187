/* Numbers the positions of a small three-peg puzzle: in base 3, digit k - 1 is disk k's peg. */
#ifndef HANOI_PUZZLE_STATES_H
#define HANOI_PUZZLE_STATES_H

#include "hanoi/puzzle/puzzle.h"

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

/* A place in the Sierpinski triangle, from its bottom left: across in half steps, and up in rows.
 */
typedef struct {
    int across, up;
} StatePlace;

/* The largest disk picks a third of the triangle, the next a third of that, and so on. In each
 * third the other two pegs trade corners, which brings positions one move apart side by side. */
static inline StatePlace state_place(const Puzzle *puzzle, int state)
{
    StatePlace corners[MIN_PEGS] = {{0, 0}, {1, 1}, {2, 0}};
    Board board = state_board(puzzle, state);
    StatePlace place = {0, 0};
    for (int disk = puzzle->disks; disk >= 1; disk--) {
        HanoiPeg peg = board_peg_of(&board, disk_bit(disk));
        place.across += corners[peg].across * (int)disk_bit(disk);
        place.up += corners[peg].up * (int)disk_bit(disk);
        StatePlace kept = corners[(peg + 1) % MIN_PEGS];
        corners[(peg + 1) % MIN_PEGS] = corners[(peg + 2) % MIN_PEGS];
        corners[(peg + 2) % MIN_PEGS] = kept;
    }
    return place;
}

#endif
