/* Which of a solver's pegs is from, which is to, and which is aux. */
#ifndef HANOI_READER_ROLE_SCORES_H
#define HANOI_READER_ROLE_SCORES_H

#include "hanoi/reader/machine/machine.h"

enum { SCORE_NAME = 3 /* for a parameter whose name suits its role */ };

/* Gives the likeliest roles to the parameters that are now pegs, and says how well they fit. */
int choose_roles(Machine *machine, const Call *call);

/* Whether it moves a disk when its size is 0, and calls that disk size + 1. */
bool counts_from_zero(Machine *machine, const Call *call);

#endif
