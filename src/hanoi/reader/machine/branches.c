/* Following one way through a condition that is not known. */
#include "hanoi/reader/machine/branches.h"

Branch branch_begin(Machine *machine, const Syntax *condition)
{
    Uncertainty *uncertainty = &machine->uncertainty;
    Branch branch = {condition, uncertainty->condition, uncertainty->writes->len};

    if (uncertainty->condition == NULL)
        uncertainty->condition = condition;
    uncertainty->branches++;
    return branch;
}

Flow branch_end(Machine *machine, Branch branch)
{
    forget_uncertain_writes(machine, branch.first_write, 0);
    machine->uncertainty.condition = branch.outer_condition;

    Flow flow = machine->flow;
    if (flow == FLOW_ON || flow == FLOW_HALT)
        return flow;

    /* What follows a jump that may have been made depends on the condition too. */
    if (flow == FLOW_RETURN)
        machine->activation->maybe_returned = branch.condition;
    else
        machine->activation->maybe_left = branch.condition;
    machine->uncertainty.jumps++;
    machine->flow = FLOW_ON;
    return flow;
}

bool forget_uncertain_writes(Machine *machine, guint first_write, unsigned serial)
{
    GArray *writes = machine->uncertainty.writes;
    if (first_write >= writes->len)
        return false;

    /* The first call keeps the values that it was made with. */
    bool is_at_first_call = !machine->in_solver && machine->solvers.main != NULL;
    bool has_lost = false;
    for (guint i = first_write; i < writes->len; i++) {
        const Write *write = &g_array_index(writes, Write, i);
        if (write->was_known && write->variable->serial < serial)
            has_lost = true;
        if (!is_at_first_call)
            write->variable->value = unknown_value(NULL);
    }

    g_array_set_size(writes, first_write);
    return has_lost;
}
