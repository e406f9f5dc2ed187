/* Works out how a list writes its moves, from the list alone. */
#ifndef HANOI_MOVELIST_INFER_H
#define HANOI_MOVELIST_INFER_H

#include "hanoi/movelist/expectation.h"

/* lines is the start of the list. False if nothing in it reads as moves. */
bool pattern_infer(const GPtrArray *lines, Expectation expectation, Pattern *pattern);

#endif
