/* Converts between a position's number, its board, and its place in the Sierpinski triangle. */
#include "hanoi/puzzle/states.h"

int state_count(const Puzzle *puzzle)
{
    int count = 1;
    for (int disk = 1; disk <= puzzle->disks; disk++)
        count *= MIN_PEGS;
    return count;
}

int state_of(const Puzzle *puzzle, const Board *board)
{
    int state = 0;
    for (int disk = puzzle->disks; disk >= 1; disk--)
        state = state * MIN_PEGS + board_peg_of(board, disk_bit(disk));
    return state;
}

Board state_board(const Puzzle *puzzle, int state)
{
    Board board = {{0}};
    for (int disk = 1; disk <= puzzle->disks; disk++) {
        board.on[state % MIN_PEGS] |= disk_bit(disk);
        state /= MIN_PEGS;
    }
    return board;
}

/* The largest disk picks a third of the triangle, the next a third of that, and so on. In each
 * third the other two pegs trade corners, which brings positions one move apart side by side. */
StatePlace state_place(const Puzzle *puzzle, int state)
{
    StatePlace corners[MIN_PEGS] = {{0, 0}, {1, 1}, {2, 0}};
    Board board = state_board(puzzle, state);
    StatePlace place = {0, 0};

    for (int disk = puzzle->disks; disk >= 1; disk--) {
        HanoiPeg peg = board_peg_of(&board, disk_bit(disk));
        int size = 1 << (disk - 1);
        place.across += corners[peg].across * size;
        place.up += corners[peg].up * size;

        HanoiPeg one = (peg + 1) % MIN_PEGS;
        HanoiPeg other = third_peg(peg, one);
        StatePlace kept = corners[one];
        corners[one] = corners[other];
        corners[other] = kept;
    }
    return place;
}
