/* Finds the piles of disks that a line shows, as in "[3, 2] [] [1]" or "A: 3 2". */
#ifndef HANOI_MOVELIST_PILES_H
#define HANOI_MOVELIST_PILES_H

#include "hanoi/movelist/token.h"
#include "hanoi/puzzle/puzzle.h"

typedef enum {
    NO_PILES,
    IN_SQUARE_BRACKETS, /* [3, 2] */
    IN_PARENTHESES,     /* (3, 2) */
    IN_BRACES,          /* {3, 2} */
    AFTER_COLONS,       /* A: 3 2 */
    AFTER_WORDS,        /* A 3 2, on a line of its own */
    PILE_STYLE_COUNT
} PileStyle;

static inline bool style_has_brackets(PileStyle style)
{
    return style == IN_SQUARE_BRACKETS || style == IN_PARENTHESES || style == IN_BRACES;
}

enum { LABEL_WORDS = 4 };

/* The words before a pile, the nearest first. */
typedef struct {
    Token words[LABEL_WORDS];
    int count;
} PileLabel;

typedef struct {
    PileLabel label;
    const char *word_starts[LABEL_WORDS];
    const char *start, *end; /* in the line */

    DiskSet disks;     /* by the numbers shown, but for 0 */
    int zeros;         /* which are either the smallest disk or empty places */
    bool has_odd_disk; /* a number twice, or one that is too large */
    bool rises, falls; /* anywhere from one disk to the next */
} Pile;

/* Replaces what piles holds with the line's. They point into the line. */
void piles_find(const char *line, PileStyle style, GArray *piles);

#endif
