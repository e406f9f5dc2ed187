/* Conditions. Each is true, false, or not to be known without running the program. */
#include <string.h>

#include "hanoi/reader/machine/memory.h"
#include "hanoi/reader/machine/operators.h"
#include "hanoi/reader/machine/piles.h"

HanoiPeg peg_of(const Machine *m, Value value)
{
    for (HanoiPeg peg = 0; peg < m->peg_count; peg++)
        if (values_identical(m->pegs[peg], value))
            return peg;
    return HANOI_NO_PEG;
}

static bool is_equality(Operator op)
{
    return op >= OP_EQUAL && op <= OP_NOT_SAME;
}

/* order is below, at or above zero, as for strcmp. */
static Truth by_order(Operator op, int order)
{
    if (is_equality(op))
        return (order == 0) == (op == OP_EQUAL || op == OP_SAME);
    if (op == OP_LESS || op == OP_GREATER_EQUAL)
        return (order < 0) == (op == OP_LESS);
    return (order > 0) == (op == OP_GREATER);
}

static int order_of_numbers(Value a, Value b)
{
    const Type real = {.kind = TYPE_REAL};
    if (a.kind == VALUE_REAL || b.kind == VALUE_REAL) {
        double difference = convert(a, real).real - convert(b, real).real;
        return (difference > 0) - (difference < 0);
    }
    Type type = common_type(a.type, b.type);
    return (widen(a, type) > widen(b, type)) - (widen(a, type) < widen(b, type));
}

static Truth contains(Machine *m, Value container, Value item)
{
    if (container.kind == VALUE_STRING && item.kind == VALUE_STRING)
        return strstr(container.string, item.string) != NULL;
    if (m->dialect != DIALECT_PYTHON || !is_list(container) || is_pile(container) ||
        !list_is_known(container.object))
        return MAYBE;
    Truth found = NO;
    for (int i = 0; i < container.object->count && found != YES; i++) {
        Truth is_equal = compare(m, OP_EQUAL, container.object->items[i], item);
        found = is_equal == NO ? found : is_equal;
    }
    return found;
}

static bool is_certainly_something(Value value)
{
    return value.kind == VALUE_STRING || value.kind == VALUE_OBJECT ||
           value.kind == VALUE_FUNCTION || value.kind == VALUE_POINTER ||
           (value.marks & MARK_PEG) != 0;
}

static Truth are_equal(const Machine *m, Operator op, Value a, Value b)
{
    if (b.kind == VALUE_NOTHING && is_number(a))
        return is_typed(m) ? MAYBE : NO;
    if (b.kind == VALUE_NOTHING)
        return a.kind == VALUE_NOTHING ? YES : is_certainly_something(a) ? NO : MAYBE;
    if (a.kind == VALUE_NOTHING)
        return are_equal(m, op, b, a);
    if ((a.marks & b.marks & MARK_PEG) != 0 && !is_list(a))
        return a.tag == b.tag;
    bool is_by_identity = op == OP_SAME || op == OP_NOT_SAME || m->dialect == DIALECT_JAVA ||
                          m->dialect == DIALECT_JAVASCRIPT;
    if (a.kind == VALUE_OBJECT && b.kind == VALUE_OBJECT && is_by_identity)
        return a.object == b.object;
    return MAYBE;
}

/* A rope as plain text, if all its pieces are known. */
static Value flattened(Machine *m, Value value)
{
    if (value.kind != VALUE_ROPE)
        return value;
    const char *left = value_text(machine_arena(m), m->dialect, flattened(m, value.rope->left));
    const char *right = value_text(machine_arena(m), m->dialect, flattened(m, value.rope->right));
    return left != NULL && right != NULL ? join(m, string_value(left), string_value(right))
                                         : unknown_value(NULL);
}

Truth compare(Machine *m, Operator op, Value a, Value b)
{
    if (op == OP_IN)
        return contains(m, b, a);
    if (is_number(a) && is_number(b))
        return by_order(op, order_of_numbers(a, b));
    if (((a.marks | b.marks) & MARK_HUGE) != 0 &&
        (a.kind == VALUE_INTEGER || b.kind == VALUE_INTEGER))
        return by_order(op, a.kind == VALUE_INTEGER ? -1 : 1);
    a = flattened(m, a);
    b = flattened(m, b);
    if (a.kind == VALUE_STRING && b.kind == VALUE_STRING)
        return by_order(op, strcmp(a.string, b.string));
    if (a.kind >= VALUE_HEIGHT || b.kind >= VALUE_HEIGHT)
        return pile_compare(m, op, a, b);
    Truth equal = is_equality(op) ? are_equal(m, op, a, b) : MAYBE;
    return equal == MAYBE ? MAYBE : by_order(op, equal == NO);
}

Truth truth_of(Machine *m, Value value)
{
    bool is_python = m->dialect == DIALECT_PYTHON;
    if (is_python && is_pile(value))
        value = pile_glance(m, VALUE_HEIGHT, value);
    switch (value.kind) {
    case VALUE_NOTHING:
        return NO;
    case VALUE_INTEGER:
    case VALUE_REAL:
    case VALUE_HEIGHT:
        return compare(m, OP_NOT_EQUAL, value, integer_value(0, value.type));
    case VALUE_DISK:
        return compare(m, OP_NOT_SAME, value, (Value){.kind = VALUE_NOTHING});
    case VALUE_STRING:
        return is_typed(m) || *value.string != '\0';
    case VALUE_OBJECT:
        if (!is_python)
            return m->dialect == DIALECT_CPP && value.object->is_vague ? MAYBE : YES;
        return is_list(value) && list_is_known(value.object) ? value.object->count > 0 : MAYBE;
    default:
        return is_certainly_something(value) ? YES : MAYBE;
    }
}
