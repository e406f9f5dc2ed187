/* What a program prints, collects or returns. There is one unfinished line for each form. */
#ifndef HANOI_READER_MACHINE_OUTPUT_H
#define HANOI_READER_MACHINE_OUTPUT_H

#include "hanoi/reader/machine/machine.h"

void output_value(Machine *machine, MoveForm form, const Syntax *where, Value value);

/* Ends the lines that hold a whole move already, since not every move ends in a newline. */
void output_end_moves(Machine *machine);

void output_end_all(Machine *machine);

#endif
