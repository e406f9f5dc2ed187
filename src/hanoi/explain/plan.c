/* The call that the usual plan would make, worked out from its caller's arguments. */
#include "hanoi/explain/plan.h"

/* The three things that a call does, in order. */
enum { PART_PARK, PART_CARRY, PART_FETCH };

/* How many calls and moves come before this one, in its own round of any loop. */
static int part_of_plan(const Node *owner, const Event *call)
{
    int part = PART_PARK;
    for (const Event *event = owner->events; event < call; event++) {
        if (event->kind == STEP_REBIND)
            part = PART_PARK;
        else
            part++;
    }
    return part;
}

bool planned_call(const Puzzle *puzzle, const Node *owner, const Event *call, Roles *planned)
{
    const Frame *caller = call->frame;
    const Frame *callee = call->callee->frame;
    if (caller == NULL || caller->function != callee->function || !puzzle_is_classic(puzzle))
        return false;

    int disks = frame_roles(caller)->disks;
    HanoiPeg from = frame_roles(caller)->peg[HANOI_FROM];
    HanoiPeg to = frame_roles(caller)->peg[HANOI_TO];
    if (from == to || disks < 1)
        return false;

    HanoiPeg aux = third_peg(from, to);
    int part = part_of_plan(owner, call);
    const Event *first_of_round = call - part;
    if (part == PART_PARK)
        *planned = (Roles){.disks = disks - 1, .peg = {from, aux, to}};
    else if (part == PART_FETCH && first_of_round->kind == STEP_CALL)
        *planned = (Roles){.disks = disks - 1, .peg = {aux, to, from}};
    else
        return false;

    planned->spare = frame_roles(callee)->spare;
    if (frame_roles(callee)->peg[HANOI_AUX] == HANOI_NO_PEG)
        planned->peg[HANOI_AUX] = HANOI_NO_PEG;
    return true;
}
