/* Counts which tokens stand in a place of some records. */
#ifndef HANOI_MOVELIST_TALLY_H
#define HANOI_MOVELIST_TALLY_H

#include "hanoi/movelist/pattern.h"

typedef struct {
    Token token;
    guint count;
} Tally;

/* An array of Tally, the commonest first. The caller unrefs it. */
GArray *tally_place(const GPtrArray *records, int place);

/* Takes the commonest sources and targets for the pegs, and puts them in order of name. */
void pattern_find_pegs(Pattern *pattern, const GPtrArray *records, int most_pegs);

#endif
