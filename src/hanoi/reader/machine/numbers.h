/* Arithmetic on known numbers, with each language's own widths and division. */
#ifndef HANOI_READER_MACHINE_NUMBERS_H
#define HANOI_READER_MACHINE_NUMBERS_H

#include "hanoi/reader/machine/value.h"

/* A number as a variable of this type would hold it. Any other value is left as it is. */
Value convert(Value value, Type type);

/* The type in which arithmetic on this one is done: a char becomes an int. */
Type promoted(Type type);

/* Below, at or above zero, as for strcmp. */
int order_of_numbers(Value a, Value b);

/* These are unknown where the language leaves the result undefined, or it is too large for us. */
Value calculate_integers(Dialect dialect, Operator op, Value a, Value b);
Value calculate_reals(Dialect dialect, Operator op, Value a, Value b);

#endif
