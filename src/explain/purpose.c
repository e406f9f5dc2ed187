#include "explain/purpose.h"

/* The nearest entry that moves anything, later (1) or earlier (-1). It moves no disks if there
 * is none, or if it is no simple transfer. */
static Transfer neighbour(const Node *owner, const Entry *entry, int direction)
{
    Transfer transfer = {0};
    for (long i = entry - owner->entries + direction; i >= 0 && i < owner->entry_count;
         i += direction)
        if (entry_total(&owner->entries[i], HANOI_MOVES) > 0)
            return entry_transfer(&owner->entries[i], &transfer) ? transfer : (Transfer){0};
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

static Purpose purpose_of_transfer(Transfer own, Transfer earlier, Transfer later)
{
    if (is_smaller(own, later) && is_clear_of(own.to, later) && !is_clear_of(own.from, later))
        return (Purpose){own.from == later.from ? PURPOSE_UNCOVER : PURPOSE_MAKE_ROOM, own, later};
    if (is_smaller(own, earlier) && own.to == earlier.to)
        return (Purpose){PURPOSE_REJOIN, own, earlier};
    if (is_smaller(earlier, own) && is_clear_of(earlier.to, own))
        return (Purpose){PURPOSE_CARRY, own, earlier};
    return (Purpose){.kind = PURPOSE_UNKNOWN, .own = own};
}

static Purpose purpose_of_empty_call(Transfer own, Transfer earlier, Transfer later)
{
    if (later.disks == disk_bit(1) && own.from == later.from && is_clear_of(own.to, later))
        return (Purpose){PURPOSE_EMPTY_BEFORE, own, later};
    if (earlier.disks == disk_bit(1) && own.to == earlier.to)
        return (Purpose){PURPOSE_EMPTY_AFTER, own, earlier};
    return (Purpose){.kind = PURPOSE_UNKNOWN, .own = own};
}

Purpose purpose_of(const Node *owner, const Entry *entry)
{
    Transfer earlier = neighbour(owner, entry, -1);
    Transfer later = neighbour(owner, entry, 1);
    Transfer own = {0};
    bool is_simple = entry_transfer(entry, &own);
    if (entry->kind != HANOI_CALL) {
        Purpose purpose = purpose_of_transfer(own, earlier, later);
        return is_simple && purpose.kind == PURPOSE_CARRY ? purpose : (Purpose){.own = own};
    }

    const Roles *roles = &entry->callee->frame->roles;
    Transfer asked = {0, roles->peg[HANOI_FROM], roles->peg[HANOI_TO]};
    if (roles->disks == 0 && entry->callee->total[HANOI_MOVES] == 0 && node_is_base(entry->callee))
        return purpose_of_empty_call(asked, earlier, later);
    if (!is_simple || own.from != asked.from || own.to != asked.to)
        return (Purpose){.kind = PURPOSE_UNKNOWN, .own = asked};
    if (owner->frame == NULL)
        return (Purpose){.kind = PURPOSE_WHOLE_TASK, .own = own};
    return purpose_of_transfer(own, earlier, later);
}
