/* Works out whether an output shows the pegs, and how. */
#ifndef HANOI_MOVELIST_INFER_LAYOUT_H
#define HANOI_MOVELIST_INFER_LAYOUT_H

#include "hanoi/movelist/states.h"

/* Sets the layout in which the lines make most sense, and returns what they then show. Its style is
 * NO_PILES if they show no state at all. */
StateCounts layout_infer(const GPtrArray *lines, int pegs, StateLayout *layout);

/* Whether the states follow a solution step by step, and are not just its start and its end. */
bool states_are_a_list(StateCounts counts);

/* Whether the pegs seem to be shown in a changing order, which hides the moves. */
bool states_are_reordered(StateCounts counts);

#endif
