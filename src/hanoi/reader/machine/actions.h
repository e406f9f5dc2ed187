/* Listing what the current call does. */
#ifndef HANOI_READER_MACHINE_ACTIONS_H
#define HANOI_READER_MACHINE_ACTIONS_H

#include "hanoi/reader/machine/machine.h"

/* The pointer that any of these gives is good only until another action is added. */
static inline Action *action_at(const Machine *machine, guint index)
{
    return &g_array_index(machine->actions, Action, index);
}

Action *add_action(Machine *machine, ActionKind kind, const Syntax *where);
Action *add_move(Machine *machine, MoveForm form, const Syntax *where, Move move);

/* Something that might be a move in this form, or might hide one. */
void add_unclear(Machine *machine, MoveForm form, const Syntax *where);

/* The run cannot be followed past here. The setup just goes on. Gives an unknown value. */
Value cannot_follow(Machine *machine, const Syntax *where, Message problem);

/* The same, but only for a program that is judged by this form. */
void cannot_follow_form(Machine *machine, MoveForm form, const Syntax *where, Message problem);

void note_effect(Machine *machine, const Syntax *where);

/* Something is changed that goes with the value's peg, if it has one. */
void note_peg_changed(Machine *machine, Value value);

/* A call whose result is returned is listed twice: where it is made, and at its place in the
 * result. This says whether an action is the listing that counts for a form. */
static inline bool is_call_in_form(const Action *action, MoveForm form)
{
    return action->kind == ACTION_CALL &&
           (action->form == FORM_RETURNED) == (form == FORM_RETURNED);
}

#endif
