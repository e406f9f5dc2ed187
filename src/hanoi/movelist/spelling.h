/*
 * A peg's name may hold spaces or signs, as in "middle peg" or "A+", which cutting a line into
 * words would lose. Where the wording is known to the letter, a name is whatever fills its blank.
 */
#ifndef HANOI_MOVELIST_SPELLING_H
#define HANOI_MOVELIST_SPELLING_H

#include "hanoi/movelist/match.h"

typedef struct {
    const char *wording; /* such as "{from} -> {to}". Not owned */
    char names[HANOI_MAX_PEGS][PEG_NAME_SIZE];
    int count;
    int different_moves; /* that bear these names out */
} Spelling;

/* Finds the fewest names, and no more than pegs, that explain the lines which have this wording.
 * given holds the names that the marker typed, and ends with NULL. */
bool spelling_find(Spelling *spelling, const char *wording, const GPtrArray *lines, int pegs,
                   const char *const *given);

/* IS_MOVE, HAS_UNKNOWN_PEG or NOT_A_MOVE. The move's pegs count in the spelling's order. */
Match spelling_match(const Spelling *spelling, const char *line, Written *move);

#endif
