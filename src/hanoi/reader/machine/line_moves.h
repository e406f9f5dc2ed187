/* Whether a line of output is a move. */
#ifndef HANOI_READER_MACHINE_LINE_MOVES_H
#define HANOI_READER_MACHINE_LINE_MOVES_H

#include "hanoi/reader/machine/machine.h"

/* Lists a finished line as a move or as unclear, if it names a peg. The line may be changed. */
void add_move_of_line(Machine *machine, MoveForm form, OutputLine *line);

#endif
