/* How well a pattern explains some records. */
#ifndef HANOI_MOVELIST_SCORE_H
#define HANOI_MOVELIST_SCORE_H

#include "hanoi/movelist/pattern.h"

/* The pattern came from the group, which is some of the records. Higher is better; 0 or less means
 * that these are no moves. */
double pattern_score(const Pattern *pattern, const GPtrArray *group, const GPtrArray *records,
                     bool has_expected_peg);

#endif
