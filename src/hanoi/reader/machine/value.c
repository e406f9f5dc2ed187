/* Comparing values for identity, and spelling them. */
#include "hanoi/reader/machine/value.h"

#include <inttypes.h>
#include <string.h>

bool values_identical(Value a, Value b)
{
    if (a.kind != b.kind)
        return false;

    switch (a.kind) {
    case VALUE_UNKNOWN:
        return a.origin == b.origin && a.peg_id == b.peg_id;
    case VALUE_NOTHING:
        return true;
    case VALUE_INTEGER:
        return a.integer == b.integer;
    case VALUE_REAL:
        return a.real == b.real;
    case VALUE_STRING:
        return strcmp(a.string, b.string) == 0;
    case VALUE_OBJECT:
        return a.object == b.object;
    case VALUE_FUNCTION:
        return a.closure == b.closure;
    case VALUE_POINTER:
        return a.variable == b.variable;
    default:
        return false;
    }
}

const char *character_text(Arena *arena, int64_t character)
{
    if (character <= 0 || character > INT32_MAX || !g_unichar_validate((gunichar)character))
        return NULL;

    char bytes[8];
    int length = g_unichar_to_utf8((gunichar)character, bytes);
    return arena_text(arena, bytes, (size_t)length);
}

const char *value_text(Arena *arena, Dialect dialect, Value value)
{
    if (value.kind == VALUE_STRING)
        return value.string;
    if (value.kind != VALUE_INTEGER)
        return NULL;

    if (value.type.kind == TYPE_CHARACTER)
        return character_text(arena, value.integer);
    if (value.type.kind == TYPE_BOOLEAN && dialect == DIALECT_PYTHON)
        return value.integer != 0 ? "True" : "False";
    if (value.type.kind == TYPE_BOOLEAN && dialect != DIALECT_C && dialect != DIALECT_CPP)
        return value.integer != 0 ? "true" : "false";

    char digits[sizeof "-9223372036854775808"];
    int length = g_snprintf(digits, sizeof digits, "%" PRId64, value.integer);
    return arena_text(arena, digits, (size_t)length);
}
