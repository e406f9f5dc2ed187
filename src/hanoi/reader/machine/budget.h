/* The limits on time, memory and our own stack, which make every program end for us. */
#ifndef HANOI_READER_MACHINE_BUDGET_H
#define HANOI_READER_MACHINE_BUDGET_H

#include "hanoi/reader/machine/actions.h"

enum {
    MAX_NESTING = 1200,  /* of statements, expressions and helpers */
    MAX_HEAP = 32 << 20, /* for the setup, and for each call */
};

/* Spends a step. False, having halted, if a limit is passed; true calls for budget_leave. */
static inline bool budget_enter(Machine *machine, const Syntax *where)
{
    if (machine->flow == FLOW_HALT)
        return false;

    Budget *budget = &machine->budget;
    budget->steps++;
    budget->steps_left--;

    guint actions = machine->actions->len - machine->current.first_action;
    bool has_room = machine_arena(machine)->total < MAX_HEAP && actions <= 2 * MAX_ACTIONS;
    if (budget->steps_left < 0 || budget->nesting >= MAX_NESTING || !has_room) {
        cannot_follow(machine, where, MSG_CODE_OVER_BUDGET);
        machine->flow = FLOW_HALT;
        return false;
    }

    budget->nesting++;
    return true;
}

static inline void budget_leave(Machine *machine)
{
    machine->budget.nesting--;
}

#endif
