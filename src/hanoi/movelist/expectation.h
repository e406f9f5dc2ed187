/* What is known about a list before it is read. */
#ifndef HANOI_MOVELIST_EXPECTATION_H
#define HANOI_MOVELIST_EXPECTATION_H

#include "hanoi/movelist/pattern.h"

typedef struct MoveList MoveList;

typedef struct {
    int pegs;                              /* how many the puzzle has */
    const Pattern *template;               /* or NULL */
    const char *wording;                   /* that template, as it was typed */
    const char *start;                     /* the name of a peg, or NULL */
    const char *names[HANOI_MAX_PEGS + 1]; /* of pegs that the marker typed, ending with NULL */

    /* What the same program printed for another size; or NULL. Its wording and peg names are used
     * as they are, unless they find no move at all. */
    const MoveList *like;
} Expectation;

#endif
