/* Operators and conditions, as each language means them: arithmetic.c and compare.c. */
#ifndef HANOI_READER_MACHINE_OPERATORS_H
#define HANOI_READER_MACHINE_OPERATORS_H

#include "hanoi/reader/machine/machine.h"

Value operate(Machine *m, const Syntax *where, Operator op, Value a, Value b);
Value operate_on_one(Machine *m, const Syntax *where, Operator op, Value value);
Value convert(Value value, Type type);
Value join(Machine *m, Value left, Value right);

/* An integer, whatever its width and sign. */
__extension__ typedef __int128 Wide;

/* The two as the language brings them to one type. */
Type common_type(Type a, Type b);
Wide widen(Value value, Type type);

Truth compare(Machine *m, Operator op, Value a, Value b);
Truth truth_of(Machine *m, Value value);

/* The peg that this value is, or HANOI_NO_PEG. */
HanoiPeg peg_of(const Machine *m, Value value);

#endif
