/* Lines that a program prints, keeps or returns: utterance.c gathers them, and wording.c reads
 * them. */
#ifndef HANOI_READER_MACHINE_UTTERANCE_H
#define HANOI_READER_MACHINE_UTTERANCE_H

#include "hanoi/reader/machine/machine.h"

/* Adds a value to the line that is going out on a channel. */
void utter(Machine *m, Channel channel, const Syntax *where, Value value);

/* Ends the lines that hold two pegs already; or all of them. */
void utterances_pause(Machine *m);
void utterances_end(Machine *m);

enum { PEG_MARK = 1, SIZE_MARK, OTHER_MARK };

/* Adds a finished line to the deeds, if it names a peg. */
void read_utterance(Machine *m, Channel channel, Utterance *utterance);

#endif
