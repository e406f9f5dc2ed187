/*
 * Pegs that the program keeps as lists or stacks. A pop and a push make a move. What such a stack
 * holds is never worked out from the program's text: it is looked up on the board as played so far.
 * Only "is it empty?" and "which top disk is smaller?" get an answer, since those few cases all
 * turn up with few disks, where no call is shared.
 */
#include <string.h>

#include "hanoi/reader/machine/actions.h"
#include "hanoi/reader/machine/branches.h"
#include "hanoi/reader/machine/interpreter.h"
#include "hanoi/reader/machine/memory.h"

bool is_stack(Value value)
{
    if (!has_peg(value))
        return false;
    if (!is_list(value))
        return value.kind == VALUE_UNKNOWN;

    /* It may be a pair of a stack and its name. */
    for (int i = 0; i < value.object->count; i++) {
        Value item = value.object->items[i];
        if (item.kind == VALUE_STRING || is_list(item))
            return false;
    }
    return true;
}

/* ---- Questions ---- */

Value stack_look(Machine *machine, ValueKind kind, Value stack)
{
    if (is_list(stack))
        list_forget_items(machine, stack.object);

    const HalfMove *pop = &machine->stacks.pop;
    StackState state = {.peg = (int16_t)value_peg(stack),
                        .action = (int16_t)(machine->actions->len - machine->current.first_action),
                        .is_popped = pop->is_pending && pop->peg == value_peg(stack)};
    return (Value){.kind = (uint8_t)kind, .stack = state};
}

/* False if the disks are not known. If they soon will be, the call is paused until then. */
static bool look_up_disks(Machine *machine, StackState state, DiskSet *disks)
{
    Stacks *stacks = &machine->stacks;
    if (stacks->boards == NULL || machine->flow == FLOW_HALT)
        return false;

    machine->findings.asks_about_stacks = true;
    if (state.action >= stacks->board_count) {
        stacks->is_paused = true;
        stacks->actions_at_pause = machine->actions->len;
        machine->flow = FLOW_HALT;
        return false;
    }

    *disks = stacks->boards[state.action].on[state.peg];
    if (state.is_popped)
        *disks &= *disks - 1; /* the lowest bit is the top disk */
    return true;
}

/* What a comparison with a stack's height would give, if the stack had so many disks. */
static Truth compare_supposing(Machine *machine, Operator op, Value a, Value b, int disks)
{
    Value *height = a.kind == VALUE_HEIGHT ? &a : &b;
    *height = integer_value(disks + height->stack.offset, TYPED_LONG);
    return compare(machine, op, a, b);
}

static Truth compare_height(Machine *machine, Operator op, Value a, Value b)
{
    StackState state = a.kind == VALUE_HEIGHT ? a.stack : b.stack;
    int64_t limit = a.kind == VALUE_HEIGHT ? b.integer : a.integer;
    Truth with_one_disk = compare_supposing(machine, op, a, b, 1);
    Truth with_two_disks = compare_supposing(machine, op, a, b, 2);
    bool asks_only_if_empty = limit <= state.offset + 1 && with_one_disk == with_two_disks;

    DiskSet disks = 0;
    if (!asks_only_if_empty || !look_up_disks(machine, state, &disks))
        return MAYBE;
    return compare_supposing(machine, op, a, b, disks != 0 ? 1 : 0);
}

/* A top disk's number, or nothing if its stack is empty. */
static Value disk_number(Machine *machine, Value value)
{
    if (value.kind == VALUE_NOTHING)
        return value;

    DiskSet disks = 0;
    if (value.kind != VALUE_DISK || !look_up_disks(machine, value.stack, &disks))
        return unknown_value(NULL);
    if (disks == 0)
        return nothing_value();
    return integer_value(smallest_disk(disks), TYPED_LONG);
}

Truth compare_on_stacks(Machine *machine, Operator op, Value a, Value b)
{
    if ((a.kind == VALUE_HEIGHT && b.kind == VALUE_INTEGER) ||
        (b.kind == VALUE_HEIGHT && a.kind == VALUE_INTEGER))
        return compare_height(machine, op, a, b);

    a = disk_number(machine, a);
    b = disk_number(machine, b);
    if (a.kind == VALUE_UNKNOWN || b.kind == VALUE_UNKNOWN)
        return MAYBE;
    if (a.kind == b.kind)
        return compare(machine, op, a, b);

    /* A disk against nothing. JavaScript's undefined is neither more nor less. */
    if (op >= OP_EQUAL)
        return truth_from(op == OP_NOT_EQUAL || op == OP_NOT_SAME);
    return machine->dialect == DIALECT_JAVASCRIPT ? NO : MAYBE;
}

/* ---- Pops and pushes ---- */

static void clear_half_moves(Stacks *stacks)
{
    stacks->pop.is_pending = false;
    stacks->push.is_pending = false;
}

void drop_half_moves(Machine *machine)
{
    Stacks *stacks = &machine->stacks;
    if (stacks->pop.is_pending)
        add_unclear(machine, FORM_POP_PUSH, stacks->pop.where);
    else if (stacks->push.is_pending)
        add_unclear(machine, FORM_POP_PUSH, stacks->push.where);
    clear_half_moves(stacks);
}

static void join_half_moves(Machine *machine)
{
    HalfMove pop = machine->stacks.pop;
    HalfMove push = machine->stacks.push;
    clear_half_moves(&machine->stacks);

    bool ends_agree = pop.end == push.end || pop.end == END_EITHER || push.end == END_EITHER;
    bool disks_agree = push.source == HANOI_NO_PEG || push.source == pop.peg;
    if (!ends_agree || !disks_agree) {
        add_unclear(machine, FORM_POP_PUSH, push.where);
        return;
    }

    Move move = {HANOI_TOP_DISK, pop.peg, push.peg};
    Action *action = add_move(machine, FORM_POP_PUSH, push.where, move);
    action->condition = pop.condition != NULL ? pop.condition : push.condition;
}

/* waiting is the machine's pop or its push. */
static void add_half_move(Machine *machine, HalfMove *waiting, Value stack, HalfMove half)
{
    if (waiting->is_pending)
        drop_half_moves(machine);
    if (has_flag(stack, FLAG_COPY))
        cannot_follow(machine, half.where, MSG_CODE_PILE_IS_COPY);
    machine->findings.has_stacks = true;
    note_peg_changed(machine, stack);

    half.is_pending = true;
    half.peg = value_peg(stack);
    half.condition = unknown_condition(machine);
    *waiting = half;
    if (machine->stacks.pop.is_pending && machine->stacks.push.is_pending)
        join_half_moves(machine);
}

Value stack_pop(Machine *machine, const Syntax *where, Value stack, StackEnd end)
{
    Value disk = stack_look(machine, VALUE_DISK, stack);
    add_half_move(machine, &machine->stacks.pop, stack, (HalfMove){.end = end, .where = where});
    return disk;
}

void stack_push(Machine *machine, const Syntax *where, Value stack, StackEnd end, Value disk)
{
    if (is_list(stack))
        list_forget_items(machine, stack.object);

    HanoiPeg source = disk.kind == VALUE_DISK ? disk.stack.peg : HANOI_NO_PEG;
    HalfMove push = {.source = source, .end = end, .where = where};
    add_half_move(machine, &machine->stacks.push, stack, push);
}

/* ---- The program's own push and pop ---- */

/* As in pushDisk, pushstack and stack_push, but not pushed. */
static bool starts_or_ends_with(const char *name, const char *word)
{
    size_t length = strlen(word);
    if (strlen(name) < length)
        return false;

    const char *rest = name + length;
    bool starts = g_ascii_strncasecmp(name, word, length) == 0 &&
                  (!g_ascii_islower(*rest) || strcmp(rest, "stack") == 0);
    return starts || g_ascii_strcasecmp(name + strlen(name) - length, word) == 0;
}

/* The library's name for what a function of this name does; or NULL. */
static const char *stack_operation(const char *name)
{
    static const struct {
        const char *word, *operation;
    } meanings[] = {
        {"push", "push"},     {"pop", "pop"},        {"peek", "peek"},        {"gettop", "peek"},
        {"isempty", "empty"}, {"is_empty", "empty"}, {"stackempty", "empty"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(meanings); i++)
        if (starts_or_ends_with(name, meanings[i].word))
            return meanings[i].operation;

    if (strcmp(name, "empty") == 0)
        return "empty";
    return strcmp(name, "top") == 0 ? "peek" : NULL;
}

/* It is followed all the same, so that whatever it changes turns unknown. */
static void invoke_without_actions(Machine *machine, Closure *closure, const Arguments *arguments)
{
    Stacks stacks = machine->stacks;
    guint actions = machine->actions->len;
    machine->stacks = (Stacks){0};

    Branch branch = branch_begin(machine, arguments->call);
    invoke(machine, closure, arguments);
    branch_end(machine, branch);

    if (machine->flow != FLOW_HALT)
        g_array_set_size(machine->actions, actions);
    machine->stacks = stacks;
}

bool call_as_stack_operation(Machine *machine, Closure *closure, const Arguments *arguments,
                             Value *result)
{
    const char *name = closure->function->text;
    if (!machine->in_solver || name == NULL || name == machine->current.call.solver->function->text)
        return false;

    /* It must be given one stack, and may be given a disk. */
    Value stack = {0};
    Value disk = unknown_value(NULL);
    for (int i = AT_RECEIVER; i < arguments->count; i++) {
        Value value = argument_at(arguments, i);
        if (has_peg(value) && has_peg(stack))
            return false;
        if (has_peg(value))
            stack = derived_from(unknown_value(NULL), value);
        else if (i != AT_RECEIVER)
            disk = value;
    }
    const char *operation = has_peg(stack) ? stack_operation(name) : NULL;
    if (operation == NULL)
        return false;

    invoke_without_actions(machine, closure, arguments);
    machine->findings.trusts_stacks = true;

    Arguments plain = {.call = arguments->call,
                       .receiver = stack,
                       .has_receiver = true,
                       .values = &disk,
                       .count = strcmp(operation, "push") == 0 ? 1 : 0};
    *result = call_library(machine, syntax_name(machine->tree, operation), &plain);
    return true;
}
