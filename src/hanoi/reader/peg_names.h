/* The names and the order under which a program's pegs are shown. */
#ifndef HANOI_READER_PEG_NAMES_H
#define HANOI_READER_PEG_NAMES_H

#include "hanoi/reader/program.h"

/* Sets the program's order, and the pegs and names of its outline. */
void name_pegs(Program *program);

#endif
