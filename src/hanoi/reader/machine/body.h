/* Following one call of the solver. */
#ifndef HANOI_READER_MACHINE_BODY_H
#define HANOI_READER_MACHINE_BODY_H

#include "hanoi/reader/machine/machine.h"

/* Appends a call's deeds to m->deeds, and gives the line at which it returns. */
int follow_call(Machine *m, const Call *call);

/* A call of a solver has been reached, and its arguments bound in scope. */
Value meet_solver(Machine *m, Shape *shape, Closure *closure, const Arguments *arguments,
                  Scope *scope);

/* The end of a loop's round in the solver itself. */
void meet_round_end(Machine *m);

/* The peg that this value is, made a new one if there is room; or HANOI_NO_PEG. */
HanoiPeg adopt_peg(Machine *m, Value value);

#endif
