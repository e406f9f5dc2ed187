/* What the words and arrows of a pattern say about its pegs. */
#ifndef HANOI_MOVELIST_DIRECTION_H
#define HANOI_MOVELIST_DIRECTION_H

#include "hanoi/movelist/pattern.h"

/* As in "from A", "to rod C" and "via the middle". */
bool pattern_calls_it_source(const Pattern *pattern, int place);
bool pattern_calls_it_target(const Pattern *pattern, int place);
bool pattern_calls_it_spare(const Pattern *pattern, int place);

/* The source is taken to come first, but "to C from A" and "C <- A" say otherwise. */
void pattern_heed_direction(Pattern *pattern);

/* Whether a word or an arrow tells the source from the target. In "A C" nothing does. */
bool pattern_shows_direction(const Pattern *pattern);

/* Whether each of these moves has, in this place, the peg that it does not touch. */
bool pattern_holds_spare(const Pattern *pattern, const GPtrArray *records, int place);

/* Whether it reads moves with three pegs against their words, as A to C in "A -> B via C". */
bool pattern_mistakes_spare(const Pattern *pattern, const GPtrArray *records);

#endif
