/* The setup: all that a program runs before its first call of a solver. */
#ifndef HANOI_READER_SETUP_H
#define HANOI_READER_SETUP_H

#include "hanoi/reader/machine/machine.h"
#include "hanoi/reader/problem.h"

/* Follows the program as far as that call, or else makes one up. */
Problem run_setup(Machine *machine);

/* hanoi(n - 1, ...) from outside means that the solver counts its disks from 0. */
bool is_one_less(const Syntax *size);

#endif
