/* Finding the functions that might be solvers. */
#ifndef HANOI_READER_FIND_SOLVERS_H
#define HANOI_READER_FIND_SOLVERS_H

#include "hanoi/reader/machine/machine.h"
#include "hanoi/reader/problem.h"

/* Lists them in the machine. With none, the problem says what the file seems to be. */
Problem find_solvers(Machine *machine);

#endif
