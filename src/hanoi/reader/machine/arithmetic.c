/* Operators, with each language's own widths, division and characters. */
#include <math.h>
#include <string.h>

#include "hanoi/reader/machine/library.h"
#include "hanoi/reader/machine/memory.h"
#include "hanoi/reader/machine/operators.h"

enum { INT_BITS = 32, EXACT_BITS = 53 /* of a JavaScript number */ };

static Wide wrap(Wide number, Type type)
{
    if (type.bits == 0)
        return number;
    Wide modulus = (Wide)1 << type.bits;
    number &= modulus - 1;
    return !type.is_unsigned && number >= modulus / 2 ? number - modulus : number;
}

Wide widen(Value value, Type type)
{
    return wrap(value.integer, type);
}

static Type promoted(Type type)
{
    if (type.bits == 0 || type.bits >= INT_BITS)
        return (Type){TYPE_INTEGER, type.bits, type.is_unsigned};
    return (Type){TYPE_INTEGER, INT_BITS, false};
}

Type common_type(Type a, Type b)
{
    a = promoted(a);
    b = promoted(b);
    if (a.bits != b.bits)
        return a.bits > b.bits ? a : b;
    return a.is_unsigned ? a : b;
}

static double real_of(Value value)
{
    return value.kind == VALUE_REAL ? value.real : (double)widen(value, value.type);
}

Value convert(Value value, Type type)
{
    if (type.kind == TYPE_ANY || !is_number(value))
        return value;
    Value result = value;
    result.type = type;
    result.kind = type.kind == TYPE_REAL ? VALUE_REAL : VALUE_INTEGER;
    if (type.kind == TYPE_REAL)
        result.real = real_of(value);
    else if (type.kind == TYPE_BOOLEAN)
        result.integer = real_of(value) != 0;
    else if (value.kind == VALUE_INTEGER)
        result.integer = (int64_t)wrap(value.integer, type);
    else if (fabs(value.real) < INT32_MAX)
        result.integer = (int64_t)wrap((int64_t)value.real, type);
    else
        return unknown_value(value.origin);
    return result;
}

static Value real_value(const Machine *m, double real)
{
    if (!isfinite(real))
        return unknown_value(NULL);
    if (m->dialect == DIALECT_JAVASCRIPT && real == floor(real) &&
        fabs(real) < ldexp(1, EXACT_BITS))
        return integer_value((int64_t)real, (Type){TYPE_INTEGER, 0, false});
    return (Value){.kind = VALUE_REAL, .real = real};
}

static Value on_reals(const Machine *m, Operator op, double a, double b)
{
    switch (op) {
    case OP_ADD:
        return real_value(m, a + b);
    case OP_SUBTRACT:
        return real_value(m, a - b);
    case OP_MULTIPLY:
        return real_value(m, a * b);
    case OP_DIVIDE:
        return b != 0 ? real_value(m, a / b) : unknown_value(NULL);
    case OP_POWER:
        return real_value(m, pow(a, b));
    default:
        return unknown_value(NULL);
    }
}

static bool divide(const Machine *m, Operator op, Wide a, Wide b, Wide *result)
{
    if (b == 0)
        return false;
    Wide quotient = a / b;
    if (m->dialect == DIALECT_PYTHON && a % b != 0 && (a < 0) != (b < 0))
        quotient--; /* Python rounds down, and the rest toward zero */
    *result = op == OP_REMAINDER ? a - quotient * b : quotient;
    return true;
}

static bool shift(const Machine *m, Operator op, Wide a, Wide places, Type type, Wide *result)
{
    bool is_masked = m->dialect == DIALECT_JAVA || m->dialect == DIALECT_JAVASCRIPT;
    if (is_masked && type.bits != 0)
        places &= type.bits - 1;
    if (places < 0 || places >= (type.bits != 0 ? type.bits : 65))
        return false;
    if (op == OP_SHIFT_UNSIGNED)
        a = wrap(a, (Type){TYPE_INTEGER, type.bits, true});
    *result = a >> places;
    return op != OP_SHIFT_LEFT || !__builtin_mul_overflow(a, (Wide)1 << places, result);
}

static bool calculate(const Machine *m, Operator op, Wide a, Wide b, Type type, Wide *result)
{
    switch (op) {
    case OP_ADD:
    case OP_SUBTRACT:
        *result = op == OP_ADD ? a + b : a - b;
        return true;
    case OP_MULTIPLY:
        return !__builtin_mul_overflow(a, b, result);
    case OP_POWER:
        for (*result = 1; b > 0 && b < 128; b--)
            if (__builtin_mul_overflow(*result, a, result))
                return false;
        return b == 0;
    case OP_BIT_AND:
    case OP_BIT_OR:
        *result = op == OP_BIT_AND ? a & b : a | b;
        return true;
    case OP_BIT_XOR:
        *result = a ^ b;
        return true;
    case OP_SHIFT_LEFT:
    case OP_SHIFT_RIGHT:
    case OP_SHIFT_UNSIGNED:
        return shift(m, op, a, b, type, result);
    default:
        return divide(m, op, a, b, result);
    }
}

static Value on_integers(const Machine *m, Operator op, Value a, Value b)
{
    bool is_shift = op >= OP_SHIFT_LEFT && op <= OP_SHIFT_UNSIGNED;
    bool is_script = m->dialect == DIALECT_JAVASCRIPT;
    Type type = is_shift ? promoted(a.type) : common_type(a.type, b.type);
    Type working = is_script && op >= OP_SHIFT_LEFT ? (Type){TYPE_INTEGER, INT_BITS, false} : type;
    Wide exact = 0;
    if (!calculate(m, op, widen(a, working), widen(b, working), working, &exact))
        return unknown_value(NULL);
    Wide result = is_script && op == OP_SHIFT_UNSIGNED ? exact : wrap(exact, working);
    Wide limit = (Wide)1 << (is_script ? EXACT_BITS : 63);
    bool is_undefined = result != exact && !type.is_unsigned &&
                        (m->dialect == DIALECT_C || m->dialect == DIALECT_CPP);
    if (m->dialect == DIALECT_PYTHON && result >= limit)
        return (Value){.kind = VALUE_UNKNOWN, .marks = MARK_HUGE};
    if (is_undefined || (type.bits == 0 && (result >= limit || result <= -limit)))
        return unknown_value(NULL);
    return integer_value((int64_t)result, type);
}

/* from + 1 is still from, under another name. But 6 - from - to is whichever peg it comes to. */
static int8_t tag_of_result(const Machine *m, Operator op, Value a, Value b, Value result)
{
    if (a.tag == NO_TAG && b.tag == NO_TAG)
        return NO_TAG;
    bool is_shifted = (op == OP_ADD && (a.tag == NO_TAG || b.tag == NO_TAG)) ||
                      (op == OP_SUBTRACT && b.tag == NO_TAG);
    if (is_shifted && a.tag + b.tag != STRAY_TAG)
        return (int8_t)(a.tag + b.tag);
    HanoiPeg peg = is_number(result) ? peg_of(m, result) : HANOI_NO_PEG;
    return (int8_t)(peg != HANOI_NO_PEG ? peg + 1 : STRAY_TAG);
}

static Value on_numbers(const Machine *m, const Syntax *where, Operator op, Value a, Value b)
{
    Value result = unknown_value(NULL);
    bool is_whole = a.kind == VALUE_INTEGER && b.kind == VALUE_INTEGER;
    if (is_whole && (op != OP_DIVIDE || is_typed(m)))
        result = on_integers(m, op, a, b);
    else if (is_number(a) && is_number(b))
        result = on_reals(m, op, real_of(a), real_of(b));
    result.origin = where;
    result.tag = tag_of_result(m, op, a, b, result);
    result.marks |= (a.marks | b.marks) & MARK_SIZE;
    return result;
}

static int pieces_of(Value value)
{
    return value.kind == VALUE_ROPE ? value.rope->pieces : 1;
}

static const char *plain_text(Machine *m, Value value)
{
    bool is_plain = value.tag == NO_TAG && (value.marks & MARK_SIZE) == 0;
    return is_plain ? value_text(machine_arena(m), m->dialect, value) : NULL;
}

Value join(Machine *m, Value left, Value right)
{
    const char *first = plain_text(m, left);
    const char *second = first != NULL ? plain_text(m, right) : NULL;
    if (second != NULL) {
        size_t length = strlen(first) + strlen(second);
        char *both = length <= MAX_TEXT ? arena_take(machine_arena(m), length + 1) : NULL;
        if (both == NULL)
            return unknown_value(NULL);
        g_stpcpy(g_stpcpy(both, first), second);
        return string_value(both);
    }
    if (pieces_of(left) + pieces_of(right) > MAX_PIECES) {
        if (m->is_running)
            add_oddity(m, CHANNEL_PRINTED, m->activation->function); /* pegs may be lost with it */
        return unknown_value(NULL);
    }
    Rope *rope = ARENA_NEW(machine_arena(m), Rope, 1);
    *rope = (Rope){left, right, pieces_of(left) + pieces_of(right), m->line};
    return (Value){.kind = VALUE_ROPE, .rope = rope};
}

static bool is_text(Value value)
{
    return value.kind == VALUE_STRING || value.kind == VALUE_ROPE;
}

static bool is_sequence(Value value)
{
    return is_text(value) || value.kind == VALUE_OBJECT || value.kind == VALUE_RESULT;
}

static Value add_sequences(Machine *m, const Syntax *where, Value a, Value b)
{
    bool is_type_error =
        (a.kind == VALUE_STRING && is_number(b)) || (is_number(a) && b.kind == VALUE_STRING);
    bool is_literal = where->kind == SYNTAX_BINARY && (a.kind == VALUE_STRING ? a : b).origin ==
                                                          where->parts[a.kind != VALUE_STRING];
    if (is_type_error &&
        (m->dialect == DIALECT_PYTHON || (is_literal && m->dialect <= DIALECT_CPP)))
        return stop(m, where, MSG_CODE_TEXT_PLUS_NUMBER);
    if (!is_list(a) || !is_list(b) || !list_is_known(a.object) || !list_is_known(b.object))
        return join(m, a, b);
    Value sum = list_of(m, a.object->items, a.object->count, where);
    for (int i = 0; i < b.object->count; i++)
        list_add(m, sum.object, b.object->items[i]);
    return sum;
}

Value operate(Machine *m, const Syntax *where, Operator op, Value a, Value b)
{
    if (op >= OP_LESS && op <= OP_IN)
        return truth_value(compare(m, op, a, b), where);
    if (op == OP_ADD && (is_sequence(a) || is_sequence(b)))
        return add_sequences(m, where, a, b);
    if (op == OP_SUBTRACT && m->dialect == DIALECT_PYTHON && is_list(a))
        return list_without(m, where, a, b);
    if (op == OP_REMAINDER && a.kind == VALUE_STRING)
        return is_list(b) && b.tag == NO_TAG
                   ? format_percent(m, a, b.object->items, b.object->count)
                   : format_percent(m, a, &b, 1);
    if (op == OP_SHIFT_LEFT && m->dialect == DIALECT_CPP && !is_number(a))
        return stream_into(m, where, a, b);
    if (a.kind == VALUE_HEIGHT && op == OP_SUBTRACT && b.kind == VALUE_INTEGER && b.integer == 1) {
        a.glance.offset--;
        return a;
    }
    return on_numbers(m, where, op, a, b);
}

Value operate_on_one(Machine *m, const Syntax *where, Operator op, Value value)
{
    Value zero = integer_value(0, promoted(value.type));
    if (op == OP_NOT)
        return truth_value(truth_not(truth_of(m, value)), where);
    if (op == OP_BIT_NOT)
        return on_numbers(m, where, OP_BIT_XOR, value, integer_value(-1, zero.type));
    return op == OP_ADD && !is_number(value) ? value : on_numbers(m, where, op, zero, value);
}
