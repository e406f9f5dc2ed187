/*
 * Conditions that are not known. Each way through one is followed, and none is believed: what it
 * assigns turns unknown afterwards, and what it does is marked with the condition.
 */
#ifndef HANOI_READER_MACHINE_BRANCHES_H
#define HANOI_READER_MACHINE_BRANCHES_H

#include "hanoi/reader/machine/machine.h"

/* One way through an unknown condition. */
typedef struct {
    const Syntax *condition, *outer_condition;
    guint first_write;
} Branch;

/* The unknown condition that decides whether the program gets here at all; or NULL. */
static inline const Syntax *unknown_condition(const Machine *machine)
{
    if (machine->uncertainty.condition != NULL)
        return machine->uncertainty.condition;
    if (machine->activation->maybe_returned != NULL)
        return machine->activation->maybe_returned;
    return machine->activation->maybe_left;
}

static inline bool is_uncertain(const Machine *machine)
{
    return unknown_condition(machine) != NULL;
}

Branch branch_begin(Machine *machine, const Syntax *condition);

/* Gives the way in which the branch ended. Unless that is a halt, the program then goes on. */
Flow branch_end(Machine *machine, Branch branch);

/* Makes unknown all that the uncertain writes from this one on have written. True if that lost the
 * value of a variable with a lower serial than the one given. */
bool forget_uncertain_writes(Machine *machine, guint first_write, unsigned serial);

#endif
