/* Arithmetic on known numbers. Integers are worked out in 128 bits, and then cut to size. */
#include "hanoi/reader/machine/numbers.h"

#include <float.h>
#include <math.h>

enum { INT_BITS = 32, LONG_BITS = 64, WIDE_BITS = 128 };

__extension__ typedef __int128 Wide;

static Wide wrap(Wide number, Type type)
{
    if (type.bits == 0)
        return number;

    Wide modulus = (Wide)1 << type.bits;
    number &= modulus - 1;
    if (!type.is_unsigned && number >= modulus / 2)
        return number - modulus;
    return number;
}

Type promoted(Type type)
{
    if (type.bits == 0 || type.bits >= INT_BITS)
        return (Type){TYPE_INTEGER, type.bits, type.is_unsigned};
    return TYPED_INT;
}

static Type common_type(Type a, Type b)
{
    a = promoted(a);
    b = promoted(b);
    if (a.bits != b.bits)
        return a.bits > b.bits ? a : b;
    return a.is_unsigned ? a : b;
}

static double real_of(Value value)
{
    if (value.kind == VALUE_REAL)
        return value.real;
    return (double)wrap(value.integer, value.type);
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
        result.integer = real_of(value) != 0 ? 1 : 0;
    else if (value.kind == VALUE_INTEGER)
        result.integer = (int64_t)wrap(value.integer, type);
    else if (fabs(value.real) < INT32_MAX)
        result.integer = (int64_t)wrap((int64_t)value.real, type);
    else
        return unknown_value(value.origin);
    return result;
}

int order_of_numbers(Value a, Value b)
{
    if (a.kind == VALUE_REAL || b.kind == VALUE_REAL) {
        double difference = real_of(a) - real_of(b);
        if (difference < 0)
            return -1;
        return difference > 0 ? 1 : 0;
    }

    Type type = common_type(a.type, b.type);
    Wide difference = wrap(a.integer, type) - wrap(b.integer, type);
    if (difference < 0)
        return -1;
    return difference > 0 ? 1 : 0;
}

/* ---- Reals ---- */

static Value real_value(Dialect dialect, double real)
{
    if (!isfinite(real))
        return unknown_value(NULL);

    /* JavaScript has one kind of number, so 4 / 2 is as whole as 2. */
    bool is_exactly_whole = real == floor(real) && fabs(real) < ldexp(1, DBL_MANT_DIG);
    if (dialect == DIALECT_JAVASCRIPT && is_exactly_whole)
        return integer_value((int64_t)real, UNBOUNDED_INT);
    return (Value){.kind = VALUE_REAL, .real = real};
}

Value calculate_reals(Dialect dialect, Operator op, Value a, Value b)
{
    double left = real_of(a);
    double right = real_of(b);
    switch (op) {
    case OP_ADD:
        return real_value(dialect, left + right);
    case OP_SUBTRACT:
        return real_value(dialect, left - right);
    case OP_MULTIPLY:
        return real_value(dialect, left * right);
    case OP_DIVIDE:
        if (right == 0)
            return unknown_value(NULL);
        return real_value(dialect, left / right);
    case OP_POWER:
        return real_value(dialect, pow(left, right));
    default:
        return unknown_value(NULL);
    }
}

/* ---- Integers. Each step is false if it has no result. ---- */

static bool divide(Dialect dialect, Operator op, Wide a, Wide b, Wide *result)
{
    if (b == 0)
        return false;

    /* Python rounds down, and the rest toward zero. */
    Wide quotient = a / b;
    if (dialect == DIALECT_PYTHON && a % b != 0 && (a < 0) != (b < 0))
        quotient--;
    *result = op == OP_REMAINDER ? a - quotient * b : quotient;
    return true;
}

static bool shift(Dialect dialect, Operator op, Wide a, Wide places, Type type, Wide *result)
{
    bool is_masked = dialect == DIALECT_JAVA || dialect == DIALECT_JAVASCRIPT;
    if (is_masked && type.bits != 0)
        places &= type.bits - 1;
    int most_places = type.bits != 0 ? type.bits - 1 : LONG_BITS;
    if (places < 0 || places > most_places)
        return false;

    if (op == OP_SHIFT_LEFT)
        return !__builtin_mul_overflow(a, (Wide)1 << places, result);
    if (op == OP_SHIFT_UNSIGNED)
        a = wrap(a, (Type){TYPE_INTEGER, type.bits, true});
    *result = a >> places;
    return true;
}

static bool raise_to(Wide base, Wide exponent, Wide *result)
{
    if (exponent < 0 || exponent >= WIDE_BITS)
        return false;

    *result = 1;
    for (int i = 0; i < exponent; i++)
        if (__builtin_mul_overflow(*result, base, result))
            return false;
    return true;
}

static bool calculate_exactly(Dialect dialect, Operator op, Wide a, Wide b, Type type, Wide *result)
{
    switch (op) {
    case OP_ADD:
        *result = a + b;
        return true;
    case OP_SUBTRACT:
        *result = a - b;
        return true;
    case OP_MULTIPLY:
        return !__builtin_mul_overflow(a, b, result);
    case OP_POWER:
        return raise_to(a, b, result);
    case OP_BIT_AND:
        *result = a & b;
        return true;
    case OP_BIT_OR:
        *result = a | b;
        return true;
    case OP_BIT_XOR:
        *result = a ^ b;
        return true;
    case OP_SHIFT_LEFT:
    case OP_SHIFT_RIGHT:
    case OP_SHIFT_UNSIGNED:
        return shift(dialect, op, a, b, type, result);
    default:
        return divide(dialect, op, a, b, result);
    }
}

Value calculate_integers(Dialect dialect, Operator op, Value a, Value b)
{
    bool is_script = dialect == DIALECT_JAVASCRIPT;
    bool is_shift = op >= OP_SHIFT_LEFT && op <= OP_SHIFT_UNSIGNED;
    bool is_bitwise = op >= OP_SHIFT_LEFT;
    Type type = is_shift ? promoted(a.type) : common_type(a.type, b.type);
    Type working = is_script && is_bitwise ? TYPED_INT : type;

    Wide left = wrap(a.integer, working);
    Wide right = wrap(b.integer, working);
    Wide exact = 0;
    if (!calculate_exactly(dialect, op, left, right, working, &exact))
        return unknown_value(NULL);
    Wide result = is_script && op == OP_SHIFT_UNSIGNED ? exact : wrap(exact, working);

    /* C leaves a signed overflow undefined. */
    bool is_c_or_cpp = dialect == DIALECT_C || dialect == DIALECT_CPP;
    if (is_c_or_cpp && result != exact && !type.is_unsigned)
        return unknown_value(NULL);

    int exact_bits = is_script ? DBL_MANT_DIG : LONG_BITS - 1;
    Wide limit = (Wide)1 << exact_bits;
    if (dialect == DIALECT_PYTHON && result >= limit)
        return (Value){.kind = VALUE_UNKNOWN, .flags = FLAG_HUGE};
    if (type.bits == 0 && (result >= limit || result <= -limit))
        return unknown_value(NULL);
    return integer_value((int64_t)result, type);
}
