/* Works out how a list writes its moves, from the list alone. */
#ifndef MOVELIST_INFER_H
#define MOVELIST_INFER_H

#include "movelist/pattern.h"

typedef struct {
    int pegs;                /* how many the puzzle has */
    const Pattern *template; /* or NULL */
    const char *start;       /* the name of a peg, or NULL */
} Expectation;

/* lines is the start of the list. False if nothing in it reads as moves. */
bool pattern_infer(const GPtrArray *lines, Expectation expectation, Pattern *pattern);

#endif
