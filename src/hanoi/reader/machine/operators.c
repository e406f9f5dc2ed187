/* What an operator means for each kind of value, and which peg its result goes with. */
#include <string.h>

#include "hanoi/reader/machine/actions.h"
#include "hanoi/reader/machine/interpreter.h"
#include "hanoi/reader/machine/memory.h"
#include "hanoi/reader/machine/numbers.h"
#include "hanoi/reader/machine/pegs.h"

enum { MAX_TEXT = 4096 /* bytes of a string that is still known */, MAX_PIECES = 512 };

/* ---- Numbers ---- */

/* from + 1 is still from, under another name. But 6 - from - to is whichever peg it comes to. */
static Value with_peg_of_result(const Machine *machine, Operator op, Value a, Value b, Value result)
{
    if (!comes_from_pegs(a) && !comes_from_pegs(b))
        return result;
    if ((op == OP_ADD || op == OP_SUBTRACT) && has_peg(a) && !comes_from_pegs(b))
        return with_peg(result, value_peg(a));
    if (op == OP_ADD && has_peg(b) && !comes_from_pegs(a))
        return with_peg(result, value_peg(b));

    HanoiPeg peg = is_number(result) ? find_peg(machine, result) : HANOI_NO_PEG;
    if (peg != HANOI_NO_PEG)
        return with_peg(result, peg);
    result.peg_id = STRAY_PEG_ID;
    return result;
}

static Value calculate(const Machine *machine, const Syntax *where, Operator op, Value a, Value b)
{
    Value result = unknown_value(NULL);
    bool are_integers = a.kind == VALUE_INTEGER && b.kind == VALUE_INTEGER;
    if (are_integers && (op != OP_DIVIDE || is_typed(machine)))
        result = calculate_integers(machine->dialect, op, a, b);
    else if (is_number(a) && is_number(b))
        result = calculate_reals(machine->dialect, op, a, b);

    result.origin = where;
    result.flags |= (a.flags | b.flags) & FLAG_SIZE;
    return with_peg_of_result(machine, op, a, b, result);
}

/* ---- Texts and sequences ---- */

static int pieces_of(Value value)
{
    return value.kind == VALUE_JOINED ? value.joined->pieces : 1;
}

/* NULL for a peg or a size, which has to stay a piece of its own. */
static const char *plain_text(Machine *machine, Value value)
{
    if (comes_from_pegs(value) || has_flag(value, FLAG_SIZE))
        return NULL;
    return printed_text(machine, value);
}

static Value join_strings(Machine *machine, const char *first, const char *second)
{
    size_t length = strlen(first) + strlen(second);
    if (length > MAX_TEXT)
        return unknown_value(NULL);

    char *both = arena_take(machine_arena(machine), length + 1);
    char *middle = g_stpcpy(both, first);
    g_stpcpy(middle, second);
    return string_value(both);
}

Value join(Machine *machine, Value left, Value right)
{
    const char *first = plain_text(machine, left);
    const char *second = first != NULL ? plain_text(machine, right) : NULL;
    if (second != NULL)
        return join_strings(machine, first, second);

    int pieces = pieces_of(left) + pieces_of(right);
    if (pieces > MAX_PIECES) {
        if (machine->in_solver) /* pegs may be lost with it */
            add_unclear(machine, FORM_PRINTED, machine->activation->function);
        return unknown_value(NULL);
    }

    Joined *joined = ARENA_NEW(machine_arena(machine), Joined, 1);
    *joined = (Joined){left, right, pieces, machine->current.line};
    return (Value){.kind = VALUE_JOINED, .joined = joined};
}

static bool is_sequence(Value value)
{
    return is_text(value) || value.kind == VALUE_OBJECT || value.kind == VALUE_RESULT;
}

/* Python refuses "disk " + n, and C adds n to the literal's address. */
static bool adds_text_to_number(const Machine *machine, const Syntax *where, Value a, Value b)
{
    bool text_is_first = a.kind == VALUE_STRING;
    Value text = text_is_first ? a : b;
    Value number = text_is_first ? b : a;
    if (text.kind != VALUE_STRING || !is_number(number))
        return false;
    if (machine->dialect == DIALECT_PYTHON)
        return true;

    return is_c_or_cpp(machine) && where->kind == SYNTAX_BINARY &&
           text.origin == where->parts[text_is_first ? 0 : 1];
}

static Value add_sequences(Machine *machine, const Syntax *where, Value a, Value b)
{
    if (adds_text_to_number(machine, where, a, b))
        return cannot_follow(machine, where, MSG_CODE_TEXT_PLUS_NUMBER);
    if (!is_list(b) || !is_known_list(a) || !is_known_list(b))
        return join(machine, a, b);

    Value sum = list_of(machine, a.object->items, a.object->count, where);
    list_add_all(machine, sum.object, b.object);
    return sum;
}

/* ---- Choosing the meaning ---- */

Value apply_binary(Machine *machine, const Syntax *where, Operator op, Value a, Value b)
{
    if (op >= OP_LESS && op <= OP_IN)
        return truth_value(compare(machine, op, a, b), where);
    if (op == OP_ADD && (is_sequence(a) || is_sequence(b)))
        return add_sequences(machine, where, a, b);
    if (op == OP_SUBTRACT && machine->dialect == DIALECT_PYTHON && is_list(a))
        return list_without(machine, where, a, b);
    if (op == OP_SHIFT_LEFT && machine->dialect == DIALECT_CPP && !is_number(a))
        return stream_into(machine, where, a, b);

    if (op == OP_REMAINDER && a.kind == VALUE_STRING) {
        if (is_list(b) && !comes_from_pegs(b))
            return format_percent(machine, a, b.object->items, b.object->count);
        return format_percent(machine, a, &b, 1);
    }

    if (op == OP_SUBTRACT && a.kind == VALUE_HEIGHT && b.kind == VALUE_INTEGER && b.integer == 1) {
        a.stack.offset--;
        return a;
    }
    return calculate(machine, where, op, a, b);
}

Value apply_unary(Machine *machine, const Syntax *where, Operator op, Value value)
{
    if (op == OP_NOT)
        return truth_value(truth_not(truth_of(machine, value)), where);
    if (op == OP_ADD && !is_number(value))
        return value;

    Type type = promoted(value.type);
    if (op == OP_BIT_NOT)
        return calculate(machine, where, OP_BIT_XOR, value, integer_value(-1, type));
    return calculate(machine, where, op, integer_value(0, type), value);
}
