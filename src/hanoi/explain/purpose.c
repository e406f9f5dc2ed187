#include "hanoi/explain/purpose.h"

#include <glib.h>

/* The nearest event that moves anything, later (1) or earlier (-1). It moves no disks if there
 * is none, or if it is no simple transfer. */
static Transfer neighbour(const Node *owner, const Event *event, int direction)
{
    Transfer transfer = {0};
    for (long i = event - owner->events + direction; i >= 0 && i < owner->event_count;
         i += direction)
        if (event_total(&owner->events[i], UNIT_MOVES) > 0)
            return event_transfer(&owner->events[i], &transfer) ? transfer : (Transfer){0};
    return transfer;
}

static bool is_smaller(Transfer small, Transfer large)
{
    return small.disks != 0 && largest_disk(small.disks) < smallest_disk(large.disks);
}

static bool is_clear_of(HanoiPeg peg, Transfer transfer)
{
    return peg != transfer.from && peg != transfer.to;
}

static bool is_freed_by(Transfer own, Transfer earlier)
{
    return is_smaller(earlier, own) && is_clear_of(earlier.to, own);
}

static Purpose purpose_of_transfer(Transfer own, Transfer earlier, Transfer later)
{
    if (is_smaller(own, later) && is_clear_of(own.to, later) && !is_clear_of(own.from, later))
        return (Purpose){own.from == later.from ? PURPOSE_UNCOVER : PURPOSE_MAKE_ROOM, own, later};
    if (is_smaller(own, earlier) && own.to == earlier.to)
        return (Purpose){PURPOSE_REJOIN, own, earlier};
    if (is_freed_by(own, earlier))
        return (Purpose){PURPOSE_CARRY, own, earlier};
    return (Purpose){.kind = PURPOSE_UNKNOWN, .own = own};
}

static Purpose purpose_of_empty_call(Transfer own, Transfer earlier, Transfer later)
{
    if (later.disks == disk_bit(1) && is_clear_of(own.to, later))
        return (Purpose){PURPOSE_EMPTY_BEFORE, own, later};
    if (earlier.disks == disk_bit(1) && own.to == earlier.to)
        return (Purpose){PURPOSE_EMPTY_AFTER, own, earlier};
    return (Purpose){.kind = PURPOSE_UNKNOWN, .own = own};
}

static Purpose purpose_of_rebind(const Roles *roles, Transfer earlier)
{
    Transfer left = {tower_of(CLAMP(roles->disks, 0, HANOI_MAX_DISKS)), roles->peg[HANOI_FROM],
                     roles->peg[HANOI_TO]};
    bool follows =
        is_smaller(left, earlier) && left.to == earlier.to && disk_count(earlier.disks) == 1;
    return (Purpose){follows ? PURPOSE_NEXT_ROUND : PURPOSE_UNKNOWN, left, earlier};
}

static Purpose purpose_between_positions(const Node *owner, Transfer largest, Transfer later)
{
    if (owner->frame == NULL)
        return (Purpose){.kind = PURPOSE_REARRANGE, .own = largest};
    return (Purpose){later.disks != 0 ? PURPOSE_GATHER : PURPOSE_SCATTER, largest, later};
}

static Purpose purpose_of_call(const Puzzle *puzzle, const Node *owner, const Event *event)
{
    Transfer earlier = neighbour(owner, event, -1);
    Transfer later = neighbour(owner, event, 1);
    const Roles *roles = frame_roles(event->callee->frame);
    Transfer asked = {0, roles->peg[HANOI_FROM], roles->peg[HANOI_TO]};
    Transfer own = {0};
    bool is_as_asked = event_transfer(event, &own) && own.from == asked.from && own.to == asked.to;
    Purpose purpose = {.kind = PURPOSE_UNKNOWN, .own = asked};
    if (roles->disks == 0 && event->callee->total[UNIT_MOVES] == 0 && node_is_base(event->callee))
        purpose = purpose_of_empty_call(asked, earlier, later);
    else if (is_as_asked && disk_count(own.disks) == roles->disks)
        purpose = owner->frame != NULL ? purpose_of_transfer(own, earlier, later)
                                       : (Purpose){.kind = PURPOSE_WHOLE_TASK, .own = own};
    if (purpose.kind != PURPOSE_UNKNOWN || puzzle_is_towers(puzzle))
        return purpose;
    asked.disks = disk_bit(roles->disks);
    return purpose_between_positions(owner, asked, later);
}

Purpose purpose_of(const Puzzle *puzzle, const Node *owner, const Event *event)
{
    if (event->kind == STEP_CALL)
        return purpose_of_call(puzzle, owner, event);
    Transfer earlier = neighbour(owner, event, -1);
    if (event->kind == STEP_REBIND)
        return purpose_of_rebind(frame_roles(event->frame), earlier);
    Transfer own = {0};
    bool is_legal = event_transfer(event, &own);
    bool is_uncovered = is_legal && is_freed_by(own, earlier);
    return is_uncovered ? (Purpose){PURPOSE_CARRY, own, earlier} : (Purpose){.own = own};
}
