/* Expressions and statements: evaluate.c, access.c, execute.c and loops.c. */
#ifndef HANOI_READER_MACHINE_EVALUATE_H
#define HANOI_READER_MACHINE_EVALUATE_H

#include "hanoi/reader/machine/machine.h"

Value evaluate(Machine *m, const Syntax *expression);
Value member_of(Machine *m, const Syntax *where, Value owner, const char *name);
Value item_of(Machine *m, const Syntax *where, Value container, Value index);
Value pointee(Machine *m, Value value);
Value length_of(Machine *m, const Syntax *where, Value value);
void store(Machine *m, const Syntax *target, Value value);
Value evaluate_assignment(Machine *m, const Syntax *assignment);

void execute(Machine *m, const Syntax *statement);
void execute_all(Machine *m, const Syntax *block);
Value initial_value(Machine *m, const Syntax *declaration);
void execute_loop(Machine *m, const Syntax *syntax);

#endif
