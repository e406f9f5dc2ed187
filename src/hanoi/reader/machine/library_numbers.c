/* Numbers, reading them, and leaving the program. */
#include <math.h>

#include "hanoi/reader/machine/actions.h"
#include "hanoi/reader/machine/interpreter.h"
#include "hanoi/reader/machine/memory.h"
#include "hanoi/reader/machine/numbers.h"

static Value as_integer(const Machine *machine, const Syntax *call, Value value)
{
    if (is_number(value))
        return convert(value, int_type(machine));

    gint64 parsed = 0;
    if (value.kind == VALUE_STRING &&
        g_ascii_string_to_signed(value.string, 10, INT32_MIN, INT32_MAX, &parsed, NULL))
        return derived_from(integer_value(parsed, int_type(machine)), value);

    if (value.kind == VALUE_UNKNOWN && comes_from_pegs(value))
        return value;
    return unknown_value(call);
}

static Value to_integer(Machine *machine, const Arguments *arguments)
{
    return as_integer(machine, arguments->call, subject_of(arguments));
}

static Value round_down(Machine *machine, const Arguments *arguments)
{
    Value value = subject_of(arguments);
    if (value.kind == VALUE_REAL)
        value.real = floor(value.real);
    return as_integer(machine, arguments->call, value);
}

/* The first of two arguments if the comparison holds, and otherwise the second. */
static Value pick_by(Machine *machine, const Arguments *arguments, Operator op)
{
    if (arguments->count != 2)
        return unknown_value(arguments->call);

    Truth takes_first = compare(machine, op, arguments->values[0], arguments->values[1]);
    if (takes_first == MAYBE)
        return unknown_value(arguments->call);
    return takes_first == YES ? arguments->values[0] : arguments->values[1];
}

static Value minimum(Machine *machine, const Arguments *arguments)
{
    return pick_by(machine, arguments, OP_LESS_EQUAL);
}

static Value maximum(Machine *machine, const Arguments *arguments)
{
    return pick_by(machine, arguments, OP_GREATER_EQUAL);
}

static Value absolute(Machine *machine, const Arguments *arguments)
{
    Value value = subject_of(arguments);
    if (!is_number(value))
        return unknown_value(arguments->call);

    if (order_of_numbers(value, integer_value(0, value.type)) < 0)
        return apply_unary(machine, arguments->call, OP_SUBTRACT, value);
    return value;
}

static Value scan(Machine *machine, const Arguments *arguments)
{
    for (int i = 1; i < arguments->count; i++) {
        const Syntax *given = arguments->syntax[i];
        if (!has_kind(given, SYNTAX_NAME))
            continue;

        const Variable *variable = find_variable(machine, given->text);
        if (variable != NULL && variable->type.kind == TYPE_INTEGER)
            machine->setup.bare_scanf = given;
    }
    return call_unknown(machine, arguments);
}

static Value exit_program(Machine *machine, const Arguments *arguments)
{
    cannot_follow(machine, arguments->call, MSG_CODE_STOPS);
    if (machine->flow == FLOW_ON)
        machine->flow = FLOW_RETURN;
    return unknown_value(arguments->call);
}

static Value ignore(Machine *machine, const Arguments *arguments)
{
    (void)machine;
    return unknown_value(arguments->call);
}

const Builtin number_builtins[] = {
    {" int parseInt Number trunc atoi stoi intValue ", to_integer},
    {" floor ", round_down},
    {" min ", minimum},
    {" max ", maximum},
    {" abs ", absolute},
    {" scanf scanf_s ", scan},
    {" exit _exit quit abort ", exit_program},
    {" sleep Sleep usleep delay fflush flush isinstance isInteger assert ", ignore},
    {0},
};
