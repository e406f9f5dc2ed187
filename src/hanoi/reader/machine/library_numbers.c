/* Numbers, reading them, and leaving the program. */
#include <math.h>

#include "hanoi/reader/machine/library.h"
#include "hanoi/reader/machine/memory.h"
#include "hanoi/reader/machine/operators.h"

static Value to_integer(Machine *m, const Arguments *arguments, int rounds_down)
{
    Value value = subject_of(arguments);
    Type type = int_type(m);
    gint64 parsed = 0;
    if (value.kind == VALUE_REAL && rounds_down)
        value.real = floor(value.real);
    if (value.kind == VALUE_STRING &&
        g_ascii_string_to_signed(value.string, 10, INT32_MIN, INT32_MAX, &parsed, NULL))
        return tagged_like(integer_value(parsed, type), value);
    if (is_number(value))
        return convert(value, type);
    return value.tag != NO_TAG && value.kind == VALUE_UNKNOWN ? value
                                                              : unknown_value(arguments->call);
}

static Value pick(Machine *m, const Arguments *arguments, int op)
{
    Truth takes_first = arguments->count == 2
                            ? compare(m, (Operator)op, arguments->values[0], arguments->values[1])
                            : MAYBE;
    return takes_first == MAYBE ? unknown_value(arguments->call)
                                : arguments->values[takes_first == NO];
}

static Value absolute(Machine *m, const Arguments *arguments, int variant)
{
    (void)variant;
    Value value = subject_of(arguments);
    if (!is_number(value))
        return unknown_value(arguments->call);
    bool is_negative = compare(m, OP_LESS, value, integer_value(0, value.type)) == YES;
    return is_negative ? operate_on_one(m, arguments->call, OP_SUBTRACT, value) : value;
}

static Value leave(Machine *m, const Arguments *arguments, int variant)
{
    (void)variant;
    stop(m, arguments->call, MSG_CODE_STOPS);
    m->flow = m->flow == FLOW_ON ? FLOW_RETURN : m->flow;
    return unknown_value(arguments->call);
}

static Value scan(Machine *m, const Arguments *arguments, int variant)
{
    (void)variant;
    for (int i = 1; i < arguments->count; i++) {
        const Syntax *given = arguments->syntax[i];
        const Cell *cell = given != NULL && given->kind == SYNTAX_NAME
                               ? scope_find(m->activation->scope, given->text)
                               : NULL;
        if (cell != NULL && cell->type.kind == TYPE_INTEGER)
            m->lacks_ampersand = given;
    }
    return call_unknown(m, arguments);
}

static Value ignore(Machine *m, const Arguments *arguments, int variant)
{
    (void)m;
    (void)variant;
    return unknown_value(arguments->call);
}

const Builtin number_builtins[] = {
    {" int parseInt Number trunc atoi stoi intValue ", to_integer, false},
    {" floor ", to_integer, true},
    {" min ", pick, OP_LESS_EQUAL},
    {" max ", pick, OP_GREATER_EQUAL},
    {" abs ", absolute, 0},
    {" scanf scanf_s ", scan, 0},
    {" exit _exit quit abort ", leave, 0},
    {" sleep Sleep usleep delay fflush flush isinstance isInteger assert ", ignore, 0},
    {0},
};
