/* Pegs that the program keeps as lists or stacks. */
#ifndef HANOI_READER_MACHINE_PILES_H
#define HANOI_READER_MACHINE_PILES_H

#include "hanoi/reader/machine/machine.h"

/* Whether it may be one of the program's own piles of disks. */
bool is_pile(Value value);
Value pile_glance(Machine *m, ValueKind kind, Value pile);
Value pile_take(Machine *m, const Syntax *where, Value pile, PileEnd end);
void pile_put(Machine *m, const Syntax *where, Value pile, PileEnd end, Value disk);
void piles_settle(Machine *m);
Truth pile_compare(Machine *m, Operator op, Value a, Value b);

/* Where the program's own function is a push, a pop or the like, does what its name says. */
bool pile_call(Machine *m, Closure *closure, const Arguments *arguments, Value *result);

#endif
