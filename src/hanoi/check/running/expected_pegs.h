/*
 * Looks for a right solver's moves in output whose wording could not be read, going only by the
 * names of the pegs. right_run is of the program that printed it, at any size.
 */
#ifndef HANOI_CHECK_RUNNING_EXPECTED_PEGS_H
#define HANOI_CHECK_RUNNING_EXPECTED_PEGS_H

#include "hanoi/check/running/totals.h"
#include "hanoi/setup/run.h"

/* Whether it names the pegs just as the moves for this size do, and hardly anywhere else. If so,
 * found says where those moves are. */
bool names_only_expected_pegs(const char *output, const Run *right_run, int disks,
                              PrintedMoves *found);

/* Whether the pegs of the first few moves are there in order, among whatever else. */
bool names_first_expected_pegs(const char *output, const Run *right_run, int disks);

#endif
