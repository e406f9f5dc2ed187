/* How well a pattern explains some records. Private to movelist/. */
#ifndef HANOI_MOVELIST_FITNESS_H
#define HANOI_MOVELIST_FITNESS_H

#include "hanoi/movelist/pattern.h"

/* Says which number is the disk and which the step, where the pattern does not yet. */
void pattern_name_numbers(Pattern *pattern, const GPtrArray *records);

/* The pattern came from the group, which is some of the records. Higher is better; 0 or less means
 * that these are no moves. */
double pattern_fitness(const Pattern *pattern, const GPtrArray *group, const GPtrArray *records,
                       bool has_expected_peg);

#endif
