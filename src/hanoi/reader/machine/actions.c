/* Listing what the current call does. */
#include "hanoi/reader/machine/actions.h"

#include "hanoi/reader/machine/branches.h"

Action *add_action(Machine *machine, ActionKind kind, const Syntax *where)
{
    Action action = {.kind = kind,
                     .form = ANY_FORM,
                     .line = machine->current.line,
                     .where = where,
                     .condition = unknown_condition(machine)};
    g_array_append_val(machine->actions, action);
    return action_at(machine, machine->actions->len - 1);
}

Action *add_move(Machine *machine, MoveForm form, const Syntax *where, Move move)
{
    Action *action = add_action(machine, ACTION_MOVE, where);
    action->form = form;
    action->move = move;
    return action;
}

void add_unclear(Machine *machine, MoveForm form, const Syntax *where)
{
    /* One is enough, and a drawing loop may have hundreds. */
    for (guint i = machine->current.first_action; i < machine->actions->len; i++) {
        const Action *earlier = action_at(machine, i);
        if (earlier->kind == ACTION_UNCLEAR && earlier->form == form)
            return;
    }

    Action *action = add_action(machine, ACTION_UNCLEAR, where);
    action->form = form;
}

Value cannot_follow(Machine *machine, const Syntax *where, Message problem)
{
    if (machine->in_solver && machine->flow != FLOW_HALT) {
        Action *action = add_action(machine, ACTION_STOP, where);
        action->problem = problem;
        if (!is_uncertain(machine))
            machine->flow = FLOW_HALT;
    }
    return unknown_value(where);
}

void cannot_follow_form(Machine *machine, MoveForm form, const Syntax *where, Message problem)
{
    if (!machine->in_solver || machine->flow == FLOW_HALT)
        return;

    Action *action = add_action(machine, ACTION_STOP, where);
    action->problem = problem;
    action->form = form;
    action->condition = NULL;
}

void note_effect(Machine *machine, const Syntax *where)
{
    if (machine->in_solver && machine->findings.effect == NULL)
        machine->findings.effect = where;
}

void note_peg_changed(Machine *machine, Value value)
{
    HanoiPeg peg = value_peg(value);
    if (peg >= 0)
        machine->current.changed_pegs |= 1U << peg;
}
