/* The program's pegs, and the labels under which it shows them. */
#include "hanoi/reader/machine/pegs.h"

#include <assert.h>
#include <string.h>

HanoiPeg find_peg(const Machine *machine, Value value)
{
    for (HanoiPeg peg = 0; peg < machine->pegs.count; peg++)
        if (values_identical(machine->pegs.values[peg], value))
            return peg;
    return HANOI_NO_PEG;
}

HanoiPeg add_peg(Machine *machine, Value value)
{
    assert(machine->pegs.count < HANOI_MAX_PEGS);

    HanoiPeg peg = machine->pegs.count;
    machine->pegs.values[peg] = with_peg(value, peg);
    machine->pegs.count++;
    return peg;
}

HanoiPeg find_or_add_peg(Machine *machine, Value value)
{
    if (value.kind == VALUE_UNKNOWN && has_flag(value, FLAG_PEG))
        return value_peg(value);
    HanoiPeg peg = find_peg(machine, value);
    if (peg != HANOI_NO_PEG)
        return peg;

    bool can_last = value.kind == VALUE_INTEGER || value.kind == VALUE_STRING ||
                    (value.kind == VALUE_OBJECT && value.object->members.outlives_call);
    if (!can_last || machine->pegs.count >= machine->pegs.limit)
        return HANOI_NO_PEG;

    if (value.kind == VALUE_STRING)
        value.string = arena_text(&machine->memory.setup_arena, value.string, strlen(value.string));
    value.flags = 0;
    return add_peg(machine, value);
}

/* A program may show its pegs under other names, such as from + 1, so long as it keeps to them. */
HanoiPeg peg_shown_as(Machine *machine, MoveForm form, Value value)
{
    HanoiPeg own = value_peg(value);
    bool uses_labels = machine->pegs.uses_labels[form];
    if (!uses_labels && has_flag(value, FLAG_PEG))
        return own;
    const char *label = printed_text(machine, value);
    if (label == NULL || own == HANOI_NO_PEG)
        return own;

    if (!uses_labels) {
        HanoiPeg named = find_peg(machine, value);
        if (named == HANOI_NO_PEG)
            machine->findings.has_labels[form] = true;
        return named;
    }

    const char **labels = machine->pegs.labels[form];
    for (HanoiPeg peg = 0; peg < machine->pegs.count; peg++)
        if (labels[peg] != NULL && strcmp(labels[peg], label) == 0)
            return peg;
    if (labels[own] != NULL)
        return HANOI_NO_PEG;

    labels[own] = arena_text(&machine->memory.setup_arena, label, strlen(label));
    return own;
}

void forget_peg_labels(Machine *machine)
{
    memset(machine->pegs.labels, 0, sizeof machine->pegs.labels);
}
