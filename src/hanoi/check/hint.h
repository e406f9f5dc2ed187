/* The best move from any position, and what it is in aid of. */
#ifndef HANOI_CHECK_HINT_H
#define HANOI_CHECK_HINT_H

#include "base/count.h"
#include "hanoi/puzzle/puzzle.h"

enum { MOST_DISKS_SEARCHED = 12 };

typedef struct {
    Move move;
    Move aim; /* the next move of the largest disk that is out of place */
    Count moves_left;
} Hint;

/* For a board that is not yet the goal. False where the best move is not known: on more than
 * three pegs, or under a special rule with too many disks to search. */
bool hint_find(const Puzzle *puzzle, const Board *board, Hint *hint);

#endif
