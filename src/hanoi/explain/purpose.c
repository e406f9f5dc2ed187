/* Works out what an event is for, from the disks that it and the events beside it carry. */
#include "hanoi/explain/purpose.h"

#include <glib.h>

enum { EARLIER = -1, LATER = 1 };

/* What the nearest event that moves anything does, in one direction. It has no disks if there is
 * no such event, or if that is no simple transfer. */
static Transfer neighbour(const Node *owner, const Event *event, int direction)
{
    int index = (int)(event - owner->events);
    for (int i = index + direction; i >= 0 && i < owner->event_count; i += direction) {
        if (event_total(&owner->events[i], UNIT_MOVES) == 0)
            continue;

        Transfer transfer = {0};
        if (event_transfer(&owner->events[i], &transfer))
            return transfer;
        break;
    }
    return (Transfer){0};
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
    bool parks = is_smaller(own, later) && is_clear_of(own.to, later);
    if (parks && own.from == later.from)
        return (Purpose){PURPOSE_UNCOVER, own, later};
    if (parks && own.from == later.to)
        return (Purpose){PURPOSE_MAKE_ROOM, own, later};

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
    Transfer remaining = {tower_of(roles->disks), roles->peg[HANOI_FROM], roles->peg[HANOI_TO]};
    bool follows_one_disk = disk_count(earlier.disks) == 1 && is_smaller(remaining, earlier);
    if (follows_one_disk && remaining.to == earlier.to)
        return (Purpose){PURPOSE_NEXT_ROUND, remaining, earlier};
    return (Purpose){PURPOSE_UNKNOWN, remaining, earlier};
}

static Purpose purpose_between_positions(const Node *owner, Transfer largest, Transfer later)
{
    if (owner->frame == NULL)
        return (Purpose){.kind = PURPOSE_REARRANGE, .own = largest};
    if (later.disks != 0)
        return (Purpose){PURPOSE_GATHER, largest, later};
    return (Purpose){PURPOSE_SCATTER, largest, later};
}

static Purpose purpose_of_call(const Puzzle *puzzle, const Node *owner, const Event *call)
{
    Transfer earlier = neighbour(owner, call, EARLIER);
    Transfer later = neighbour(owner, call, LATER);
    const Node *callee = call->callee;
    const Roles *roles = frame_roles(callee->frame);

    /* What its arguments ask for, and what it really does. */
    Transfer asked = {.from = roles->peg[HANOI_FROM], .to = roles->peg[HANOI_TO]};
    Transfer own = {0};
    bool is_transfer = event_transfer(call, &own);
    bool is_as_asked = is_transfer && own.from == asked.from && own.to == asked.to &&
                       disk_count(own.disks) == roles->disks;
    bool is_empty = roles->disks == 0 && callee->total[UNIT_MOVES] == 0 && node_is_base(callee);

    Purpose purpose = {.kind = PURPOSE_UNKNOWN, .own = asked};
    if (is_empty)
        purpose = purpose_of_empty_call(asked, earlier, later);
    else if (is_as_asked && owner->frame == NULL)
        purpose = (Purpose){.kind = PURPOSE_WHOLE_TASK, .own = own};
    else if (is_as_asked)
        purpose = purpose_of_transfer(own, earlier, later);
    if (purpose.kind != PURPOSE_UNKNOWN || puzzle_is_towers(puzzle))
        return purpose;

    asked.disks = disk_bit(roles->disks);
    return purpose_between_positions(owner, asked, later);
}

Purpose purpose_of(const Puzzle *puzzle, const Node *owner, const Event *event)
{
    if (event->kind == STEP_CALL)
        return purpose_of_call(puzzle, owner, event);

    Transfer earlier = neighbour(owner, event, EARLIER);
    if (event->kind == STEP_REBIND)
        return purpose_of_rebind(frame_roles(event->frame), earlier);

    Transfer own = {0};
    bool is_legal = event_transfer(event, &own);
    if (is_legal && is_freed_by(own, earlier))
        return (Purpose){PURPOSE_CARRY, own, earlier};
    return (Purpose){.kind = PURPOSE_UNKNOWN, .own = own};
}
