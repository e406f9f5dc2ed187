/*
 * A Hanoi solver that is traced by running it. The probes give calls and printed lines, and know
 * nothing of pegs. The steps from there are:
 *
 *   printed_moves.c   finds the moves among the lines, each with the call that printed it
 *   peg_roles.c       works out from those which parameters are the size and the pegs
 *   with_pegs.c       records the run again, as a solution of the puzzle
 *
 * Nothing is guessed: where one of them is in doubt, it fails and says why.
 */
#ifndef HANOI_SETUP_PROBED_SOLVER_H
#define HANOI_SETUP_PROBED_SOLVER_H

#include "hanoi/reader/reader.h"
#include "hanoi/setup/runnable.h"

typedef struct ProbedSolver ProbedSolver;

/* Learns from the run with this call and this input, either of which may be NULL. The runnable
 * must outlive it. NULL if that run fails, or is not surely of a Hanoi solver. */
ProbedSolver *probed_solver_as_given(Runnable *runnable, const char *call, const char *input,
                                     HanoiError *error);

/* The same for a program that is wanted at any size. If it asks for one, it is given one. */
ProbedSolver *probed_solver_of_any_size(Runnable *runnable, const char *input, HanoiError *error);

void probed_solver_free(ProbedSolver *solver);

/* Only the pegs, the two ends and own_size are filled in. */
Outline probed_solver_outline(const ProbedSolver *solver);

/* Runs it for the puzzle's number of disks, and plays that run on the puzzle. */
Trace *probed_solver_record(ProbedSolver *solver, const Puzzle *puzzle, HanoiError *error);

#endif
