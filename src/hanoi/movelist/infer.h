/* Works out how a list writes its moves, from the list alone. */
#ifndef HANOI_MOVELIST_INFER_H
#define HANOI_MOVELIST_INFER_H

#include "hanoi/movelist/pattern.h"

/* So many lines with words in them are searched for a pattern. */
enum { MOST_RECORDS = 600 };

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

/* lines is the start of the list. False if nothing in it reads as moves. */
bool pattern_infer(const GPtrArray *lines, Expectation expectation, Pattern *pattern);

/* The same for the rows under headings, which have given the pattern all but its pegs. */
bool pattern_fit_table(const GPtrArray *rows, int pegs, Pattern *pattern);

#endif
