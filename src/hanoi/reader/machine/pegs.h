/* Which of the program's own values are its pegs. They are numbered as they are met. */
#ifndef HANOI_READER_MACHINE_PEGS_H
#define HANOI_READER_MACHINE_PEGS_H

#include "hanoi/reader/machine/machine.h"

/* The peg that this value is, or HANOI_NO_PEG. */
HanoiPeg find_peg(const Machine *machine, Value value);

/* The same, but a new value becomes a peg if there is room for one. */
HanoiPeg find_or_add_peg(Machine *machine, Value value);

/* Makes the value the next peg, whatever it is. */
HanoiPeg add_peg(Machine *machine, Value value);

/* The peg that is meant where a move in this form shows the value; or HANOI_NO_PEG. */
HanoiPeg peg_shown_as(Machine *machine, MoveForm form, Value value);

void forget_peg_labels(Machine *machine);

#endif
