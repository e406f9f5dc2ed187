/* A probed run, recorded again as a solution of the puzzle. */
#ifndef HANOI_SETUP_WITH_PEGS_H
#define HANOI_SETUP_WITH_PEGS_H

#include "hanoi/setup/peg_roles.h"

/* The run is of the puzzle's number of disks, and printed is its own moves. NULL, with the reason,
 * if the result might not be true. */
Trace *trace_with_pegs(const Trace *run, const RunMoves *printed, const PegRoles *roles,
                       const Puzzle *puzzle, HanoiError *error);

#endif
