/* What each parameter of a solver means. */
#ifndef HANOI_READER_ROLES_H
#define HANOI_READER_ROLES_H

#include "hanoi/reader/machine/machine.h"

/* Works out which parameters are pegs, and their roles. call gets the pegs of a first call. False
 * if the function has no pegs. */
bool infer_roles(Machine *machine, UserSolver *solver, Call *call);

#endif
