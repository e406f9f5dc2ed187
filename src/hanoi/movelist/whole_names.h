/* Decides whether a list must be read to the letter, because its words alone misread its pegs. */
#ifndef HANOI_MOVELIST_WHOLE_NAMES_H
#define HANOI_MOVELIST_WHOLE_NAMES_H

#include "hanoi/movelist/expectation.h"
#include "hanoi/movelist/spelling.h"

/* by_words is the pattern that was inferred, or NULL if none was. If true, spelling is set. */
bool needs_whole_names(const GPtrArray *sample, Expectation expectation, const Pattern *by_words,
                       Spelling *spelling);

#endif
