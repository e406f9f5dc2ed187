/* Compares one record with a pattern. */
#ifndef HANOI_MOVELIST_MATCH_H
#define HANOI_MOVELIST_MATCH_H

#include "hanoi/movelist/pattern.h"

typedef enum {
    NOT_A_MOVE,
    IS_MOVE,
    HOLDS_MOVE,      /* with other words before or after it */
    HAS_UNKNOWN_PEG, /* written as a move, but not between the list's pegs */
    LOOKS_LIKE_MOVE, /* in other words, so that it cannot be read */
} Match;

static inline bool match_gives_move(Match match)
{
    return match == IS_MOVE || match == HOLDS_MOVE;
}

Match pattern_match(const Pattern *pattern, const Record *record, Written *move);

/* Whether the record is a move and nothing more. */
bool record_is_move(const Pattern *pattern, const Record *record);

/* Whether it would be a move, whatever its pegs are called. */
bool record_has_wording(const Pattern *pattern, const Record *record);

/* Whether a row has nothing in the column of its source or its target. */
bool record_has_empty_peg(const Pattern *pattern, const Record *record);

/* How many different pegs it names. */
int record_count_pegs(const Pattern *pattern, const Record *record);
bool record_names_a_peg(const Pattern *pattern, const Record *record);

#endif
