/* A move as it was written, before any board has said whether it is legal. */
#ifndef HANOI_MOVELIST_WRITTEN_H
#define HANOI_MOVELIST_WRITTEN_H

#include <glib.h>

#include "hanoi/puzzle/puzzle.h"

enum { NO_NUMBER = -1 };

/* Those of two disks are the fewest that use all three pegs. */
enum { MOVES_OF_TWO_DISKS = 3, MOVES_OF_THREE_DISKS = 7 };

/* What the lines between two moves say about the number of disks. */
typedef struct {
    DiskSet sizes; /* each size as the disk of that number */
    bool is_too_large;
    bool follows_prompt;
} StatedSizes;

/* Its pegs count in the order of the list's pattern. A list may have billions of moves, so the
 * fields are small. */
typedef struct {
    uint64_t line;
    DiskSet stated_sizes; /* see written_sizes */
    int16_t step;         /* or NO_NUMBER */
    int16_t disk;         /* or NO_NUMBER */
    int8_t from;          /* or NO_NUMBER, in a list that gives only the disk and where it goes */
    int8_t to;
    bool follows_gap : 1; /* a heading or a blank line came before it */
    bool states_too_large : 1;
    bool follows_prompt : 1;
    bool is_in_second_wording : 1;
    bool is_odd_change : 1; /* between two states, which no single move makes */
} Written;

/* What was stated just before the move. */
static inline StatedSizes written_sizes(Written move)
{
    return (StatedSizes){move.stated_sizes, move.states_too_large, move.follows_prompt};
}

/* No disk is this large, and of a step we ask only whether the numbering starts again. */
static inline int16_t written_number(uint64_t number)
{
    return (int16_t)MIN(number, INT16_MAX);
}

/* Whether it is 2^n - 1, which even a wrong recursion prints. */
static inline bool is_usual_length(uint64_t moves)
{
    return (moves & (moves + 1)) == 0;
}

#endif
