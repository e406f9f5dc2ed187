/* The ways in which programs find the peg that is left over, by taking the other two away. */
#include "hanoi/reader/machine/interpreter.h"
#include "hanoi/reader/machine/memory.h"

/* A list whose items are known, and that is no peg. */
static bool is_plain_list(Value value)
{
    return !comes_from_pegs(value) && is_known_list(value);
}

/* ---- Searching ---- */

enum { NOT_FOUND = -1, PLACE_UNKNOWN = -2 };

static int place_in(Machine *machine, const Object *list, Value item)
{
    for (int i = 0; i < list->count; i++) {
        Truth is_it = compare(machine, OP_SAME, list->items[i], item);
        if (is_it != NO)
            return is_it == YES ? i : PLACE_UNKNOWN;
    }
    return NOT_FOUND;
}

static int place_of_argument(Machine *machine, const Arguments *arguments)
{
    if (!is_plain_list(arguments->receiver) || arguments->count != 1)
        return PLACE_UNKNOWN;
    return place_in(machine, arguments->receiver.object, arguments->values[0]);
}

static Value index_of(Machine *machine, const Arguments *arguments)
{
    int place = place_of_argument(machine, arguments);
    if (place == PLACE_UNKNOWN)
        return unknown_value(arguments->call);
    return derived_from(integer_value(place, int_type(machine)), arguments->values[0]);
}

static Value includes(Machine *machine, const Arguments *arguments)
{
    int place = place_of_argument(machine, arguments);
    if (place == PLACE_UNKNOWN)
        return unknown_value(arguments->call);
    return truth_value(truth_from(place != NOT_FOUND), arguments->call);
}

static Value select_items(Machine *machine, const Arguments *arguments, bool wants_only_first)
{
    Value list = arguments->receiver;
    if (!is_plain_list(list) || arguments->count != 1 ||
        arguments->values[0].kind != VALUE_FUNCTION)
        return call_unknown(machine, arguments);

    Closure *test = arguments->values[0].closure;
    Value kept = object_new(machine, OBJECT_LIST, arguments->call);
    for (int i = 0; i < list.object->count; i++) {
        Value item = list.object->items[i];
        const Syntax *no_syntax = NULL;
        Arguments one = {
            .call = arguments->call, .count = 1, .values = &item, .syntax = &no_syntax};
        Value answer = invoke(machine, test, &one);

        Truth is_kept = truth_of(machine, answer);
        if (is_kept == MAYBE)
            return call_unknown(machine, arguments);
        if (is_kept == YES && wants_only_first)
            return item;
        if (is_kept == YES)
            list_add(machine, kept.object, item);
    }
    return wants_only_first ? nothing_value() : kept;
}

static Value filter(Machine *machine, const Arguments *arguments)
{
    return select_items(machine, arguments, false);
}

static Value find(Machine *machine, const Arguments *arguments)
{
    return select_items(machine, arguments, true);
}

/* ---- Taking away ---- */

Value list_without(Machine *machine, const Syntax *where, Value list, Value unwanted)
{
    if (!is_plain_list(list) || !is_plain_list(unwanted))
        return unknown_value(where);

    Value rest = object_new(machine, OBJECT_LIST, where);
    for (int i = 0; i < list.object->count; i++) {
        Value item = list.object->items[i];
        Truth is_unwanted = compare(machine, OP_IN, item, unwanted);
        if (is_unwanted == MAYBE)
            return unknown_value(where);
        if (is_unwanted == NO)
            list_add(machine, rest.object, item);
    }
    return rest;
}

static Value remove_at(Machine *machine, const Arguments *arguments, int64_t place)
{
    Object *list = arguments->receiver.object;
    if (place < 0 || place >= list->count || !list_may_change(machine, list))
        return call_unknown(machine, arguments);

    Value item = list->items[place];
    list->count--;
    for (int64_t i = place; i < list->count; i++)
        list->items[i] = list->items[i + 1];
    return item;
}

Value list_remove(Machine *machine, const Arguments *arguments, StackEnd end)
{
    if (!is_plain_list(arguments->receiver) || is_typed(machine))
        return call_unknown(machine, arguments);

    const Object *list = arguments->receiver.object;
    int64_t place = PLACE_UNKNOWN;
    if (arguments->count == 0) {
        /* In Python it may be a set, of whose items any may come out. */
        if (list->count == 1 || machine->dialect != DIALECT_PYTHON)
            place = end == END_FRONT ? 0 : list->count - 1;
    } else if (end == END_FRONT) { /* Python's remove goes by value */
        place = place_in(machine, list, arguments->values[0]);
    } else if (arguments->values[0].kind == VALUE_INTEGER) {
        place = arguments->values[0].integer;
    }
    return remove_at(machine, arguments, place);
}

/* Only list.splice(index, 1). */
static Value splice(Machine *machine, const Arguments *arguments)
{
    const Value *values = arguments->values;
    bool removes_one = arguments->count == 2 && values[0].kind == VALUE_INTEGER &&
                       values[1].kind == VALUE_INTEGER && values[1].integer == 1;
    if (!is_plain_list(arguments->receiver) || !removes_one)
        return call_unknown(machine, arguments);

    Value item = remove_at(machine, arguments, values[0].integer);
    return list_of(machine, &item, 1, arguments->call);
}

/* Only text.replace(part, ""). */
static Value replace(Machine *machine, const Arguments *arguments)
{
    const Value *values = arguments->values;
    bool has_strings = arguments->receiver.kind == VALUE_STRING && arguments->count == 2 &&
                       values[0].kind == VALUE_STRING && values[1].kind == VALUE_STRING;
    if (!has_strings || *values[0].string == '\0' || *values[1].string != '\0')
        return call_unknown(machine, arguments);

    enum { EVERY_ONE = 0, ONLY_THE_FIRST = 1 };
    guint limit = machine->dialect == DIALECT_JAVASCRIPT ? ONLY_THE_FIRST : EVERY_ONE;
    g_autoptr(GString) text = g_string_new(arguments->receiver.string);
    g_string_replace(text, values[0].string, "", limit);
    return string_value(arena_text(machine_arena(machine), text->str, text->len));
}

/* ---- Comprehensions ---- */

/* Adds what one clause gives. False if that cannot be known. */
static bool comprehend(Machine *machine, const Syntax *clause, Object *list)
{
    if (clause->kind == SYNTAX_IF) {
        Truth holds = truth_of(machine, evaluate(machine, clause->parts[0]));
        if (holds == YES)
            return comprehend(machine, clause->parts[1], list);
        return holds == NO;
    }

    if (clause->kind != SYNTAX_EACH) {
        bool is_expression = clause->kind < SYNTAX_FUNCTION;
        if (!is_expression)
            return false;
        list_add(machine, list, evaluate(machine, clause));
        return !list->is_partial;
    }

    Value items = evaluate(machine, clause->parts[1]);
    if (comes_from_pegs(items))
        return false;
    Value length = length_of(machine, clause, items);
    if (length.kind != VALUE_INTEGER)
        return false;

    for (int i = 0; i < length.integer && machine->flow == FLOW_ON; i++) {
        assign(machine, clause->parts[0], item_at(machine, clause, items, i));
        if (!comprehend(machine, clause->parts[2], list))
            return false;
    }
    return true;
}

Value comprehension_value(Machine *machine, const Syntax *opaque)
{
    if (opaque->count != 1 || !has_kind(opaque->parts[0], SYNTAX_EACH))
        return unknown_value(opaque);

    Value list = object_new(machine, OBJECT_LIST, opaque);
    if (!comprehend(machine, opaque->parts[0], list.object))
        return unknown_value(opaque);
    return list;
}

/* Only next(peg for peg in pegs if ...). */
static Value first_item(Machine *machine, const Arguments *arguments)
{
    bool is_comprehension = arguments->count == 1 && !arguments->has_receiver &&
                            has_kind(arguments->syntax[0], SYNTAX_OPAQUE);
    if (!is_comprehension)
        return call_unknown(machine, arguments);
    return item_at(machine, arguments->call, arguments->values[0], 0);
}

const Builtin search_builtins[] = {
    {" index indexOf ", index_of}, {" includes contains ", includes},
    {" filter ", filter},          {" find ", find},
    {" splice ", splice},          {" replace ", replace},
    {" next ", first_item},        {0},
};
