/* Conditions. Each is true, false, or not to be known without running the program. */
#include <string.h>

#include "hanoi/reader/machine/interpreter.h"
#include "hanoi/reader/machine/memory.h"
#include "hanoi/reader/machine/numbers.h"

/* order is below, at or above zero, as for strcmp. */
static Truth by_order(Operator op, int order)
{
    switch (op) {
    case OP_EQUAL:
    case OP_SAME:
        return truth_from(order == 0);
    case OP_NOT_EQUAL:
    case OP_NOT_SAME:
        return truth_from(order != 0);
    case OP_LESS:
        return truth_from(order < 0);
    case OP_GREATER_EQUAL:
        return truth_from(order >= 0);
    case OP_GREATER:
        return truth_from(order > 0);
    default:
        return truth_from(order <= 0);
    }
}

static Truth contains(Machine *machine, Value container, Value item)
{
    if (container.kind == VALUE_STRING && item.kind == VALUE_STRING)
        return truth_from(strstr(container.string, item.string) != NULL);
    if (machine->dialect != DIALECT_PYTHON || is_stack(container) || !is_known_list(container))
        return MAYBE;

    Truth found = NO;
    for (int i = 0; i < container.object->count; i++) {
        Truth is_equal = compare(machine, OP_EQUAL, container.object->items[i], item);
        if (is_equal == YES)
            return YES;
        if (is_equal == MAYBE)
            found = MAYBE;
    }
    return found;
}

static bool is_certainly_something(Value value)
{
    return value.kind == VALUE_STRING || value.kind == VALUE_OBJECT ||
           value.kind == VALUE_FUNCTION || value.kind == VALUE_POINTER || has_flag(value, FLAG_PEG);
}

static Truth is_nothing(const Machine *machine, Value value)
{
    if (value.kind == VALUE_NOTHING)
        return YES;
    if (is_number(value))
        return is_typed(machine) ? MAYBE : NO;
    return is_certainly_something(value) ? NO : MAYBE;
}

static Truth are_equal(const Machine *machine, Operator op, Value a, Value b)
{
    if (b.kind == VALUE_NOTHING)
        return is_nothing(machine, a);
    if (a.kind == VALUE_NOTHING)
        return is_nothing(machine, b);
    if (has_flag(a, FLAG_PEG) && has_flag(b, FLAG_PEG) && !is_list(a))
        return truth_from(a.peg_id == b.peg_id);

    bool is_by_identity = op == OP_SAME || op == OP_NOT_SAME || machine->dialect == DIALECT_JAVA ||
                          machine->dialect == DIALECT_JAVASCRIPT;
    if (a.kind == VALUE_OBJECT && b.kind == VALUE_OBJECT && is_by_identity)
        return truth_from(a.object == b.object);
    return MAYBE;
}

/* A joined value as plain text, if all its pieces are known. */
static Value flattened(Machine *machine, Value value)
{
    if (value.kind != VALUE_JOINED)
        return value;

    const char *left = printed_text(machine, flattened(machine, value.joined->left));
    const char *right = printed_text(machine, flattened(machine, value.joined->right));
    if (left == NULL || right == NULL)
        return unknown_value(NULL);
    return join(machine, string_value(left), string_value(right));
}

static bool is_about_a_stack(Value value)
{
    return value.kind == VALUE_HEIGHT || value.kind == VALUE_DISK;
}

Truth compare(Machine *machine, Operator op, Value a, Value b)
{
    if (op == OP_IN)
        return contains(machine, b, a);
    if (is_number(a) && is_number(b))
        return by_order(op, order_of_numbers(a, b));
    if (a.kind == VALUE_INTEGER && has_flag(b, FLAG_HUGE))
        return by_order(op, -1);
    if (b.kind == VALUE_INTEGER && has_flag(a, FLAG_HUGE))
        return by_order(op, 1);

    a = flattened(machine, a);
    b = flattened(machine, b);
    if (a.kind == VALUE_STRING && b.kind == VALUE_STRING)
        return by_order(op, strcmp(a.string, b.string));
    if (is_about_a_stack(a) || is_about_a_stack(b))
        return compare_on_stacks(machine, op, a, b);

    if (op == OP_EQUAL || op == OP_SAME)
        return are_equal(machine, op, a, b);
    if (op == OP_NOT_EQUAL || op == OP_NOT_SAME)
        return truth_not(are_equal(machine, op, a, b));
    return MAYBE;
}

static Truth truth_of_object(const Machine *machine, Value value)
{
    if (machine->dialect == DIALECT_PYTHON)
        return is_known_list(value) ? truth_from(value.object->count > 0) : MAYBE;

    /* An object of C++'s library, such as a stream, may be false. */
    return machine->dialect == DIALECT_CPP && value.object->is_partial ? MAYBE : YES;
}

Truth truth_of(Machine *machine, Value value)
{
    if (machine->dialect == DIALECT_PYTHON && is_stack(value))
        value = stack_look(machine, VALUE_HEIGHT, value);

    switch (value.kind) {
    case VALUE_NOTHING:
        return NO;
    case VALUE_INTEGER:
    case VALUE_REAL:
    case VALUE_HEIGHT:
        return compare(machine, OP_NOT_EQUAL, value, integer_value(0, value.type));
    case VALUE_DISK:
        return compare(machine, OP_NOT_SAME, value, nothing_value());
    case VALUE_STRING:
        return truth_from(is_typed(machine) || *value.string != '\0');
    case VALUE_OBJECT:
        return truth_of_object(machine, value);
    default:
        return is_certainly_something(value) ? YES : MAYBE;
    }
}
