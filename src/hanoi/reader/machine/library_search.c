/* The ways in which programs find the peg that is left over, by taking the other two away. */
#include <string.h>

#include "hanoi/reader/machine/evaluate.h"
#include "hanoi/reader/machine/invoke.h"
#include "hanoi/reader/machine/library.h"
#include "hanoi/reader/machine/memory.h"
#include "hanoi/reader/machine/operators.h"

enum { KEEPS_ALL, KEEPS_FIRST };

static bool is_plain_list(Value value)
{
    return is_list(value) && value.tag == NO_TAG && list_is_known(value.object);
}

Value list_without(Machine *m, const Syntax *where, Value list, Value unwanted)
{
    if (!is_plain_list(list) || !is_plain_list(unwanted))
        return unknown_value(where);
    Value rest = object_new(m, OBJECT_LIST, where);
    for (int i = 0; i < list.object->count; i++) {
        Truth is_unwanted = compare(m, OP_IN, list.object->items[i], unwanted);
        if (is_unwanted == MAYBE)
            return unknown_value(where);
        if (is_unwanted == NO)
            list_add(m, rest.object, list.object->items[i]);
    }
    return rest;
}

/* Where an item stands: -1 if nowhere, and -2 if that cannot be known. */
static int place_in(Machine *m, const Object *list, Value item)
{
    for (int i = 0; i < list->count; i++) {
        Truth is_it = compare(m, OP_SAME, list->items[i], item);
        if (is_it != NO)
            return is_it == YES ? i : -2;
    }
    return -1;
}

static Value remove_at(Machine *m, const Arguments *arguments, int64_t place)
{
    Object *list = arguments->receiver.object;
    if (place < 0 || place >= list->count || !list_may_change(m, list))
        return call_unknown(m, arguments);
    Value item = list->items[place];
    for (list->count--; place < list->count; place++)
        list->items[place] = list->items[place + 1];
    return item;
}

Value list_take(Machine *m, const Arguments *arguments, PileEnd end)
{
    if (!is_plain_list(arguments->receiver) || is_typed(m))
        return call_unknown(m, arguments);
    const Object *list = arguments->receiver.object;
    if (arguments->count == 0) /* of several in a set, any may come out, so we take only the last */
        return remove_at(m, arguments,
                         list->count == 1 || m->dialect != DIALECT_PYTHON
                             ? (end == END_FRONT ? 0 : list->count - 1)
                             : -1);
    Value which = arguments->values[0];
    if (end == END_FRONT) /* Python's remove goes by value */
        return remove_at(m, arguments, place_in(m, list, which));
    return remove_at(m, arguments, which.kind == VALUE_INTEGER ? which.integer : -1);
}

static Value splice(Machine *m, const Arguments *arguments, int variant)
{
    (void)variant;
    const Value *values = arguments->values;
    if (!is_plain_list(arguments->receiver) || arguments->count != 2 ||
        values[0].kind != VALUE_INTEGER || values[1].kind != VALUE_INTEGER ||
        values[1].integer != 1)
        return call_unknown(m, arguments);
    Value item = remove_at(m, arguments, values[0].integer);
    return list_of(m, &item, 1, arguments->call);
}

static Value index_of(Machine *m, const Arguments *arguments, int asks_only_whether)
{
    bool is_known = is_plain_list(arguments->receiver) && arguments->count == 1;
    int place = is_known ? place_in(m, arguments->receiver.object, arguments->values[0]) : -2;
    if (place == -2)
        return unknown_value(arguments->call);
    if (asks_only_whether)
        return truth_value(place >= 0, arguments->call);
    Value index = integer_value(place, int_type(m));
    return tagged_like(index, arguments->values[0]);
}

static Value filter(Machine *m, const Arguments *arguments, int variant)
{
    Value list = arguments->receiver;
    if (!is_plain_list(list) || arguments->count != 1 ||
        arguments->values[0].kind != VALUE_FUNCTION)
        return call_unknown(m, arguments);
    Value kept = object_new(m, OBJECT_LIST, arguments->call);
    for (int i = 0; i < list.object->count; i++) {
        Value item = list.object->items[i];
        const Syntax *no_syntax = NULL;
        Arguments one = {
            .call = arguments->call, .count = 1, .values = &item, .syntax = &no_syntax};
        Truth is_kept = truth_of(m, invoke(m, arguments->values[0].closure, &one));
        if (is_kept == MAYBE)
            return call_unknown(m, arguments);
        if (is_kept == YES && variant == KEEPS_FIRST)
            return item;
        if (is_kept == YES)
            list_add(m, kept.object, item);
    }
    return variant == KEEPS_FIRST ? (Value){.kind = VALUE_NOTHING} : kept;
}

static Value replace(Machine *m, const Arguments *arguments, int variant)
{
    (void)variant;
    const Value *values = arguments->values;
    if (arguments->receiver.kind != VALUE_STRING || arguments->count != 2 ||
        values[0].kind != VALUE_STRING || values[1].kind != VALUE_STRING ||
        *values[1].string != '\0' || *values[0].string == '\0')
        return call_unknown(m, arguments);
    g_autoptr(GString) text = g_string_new(arguments->receiver.string);
    g_string_replace(text, values[0].string, "", m->dialect == DIALECT_JAVASCRIPT);
    return string_value(arena_text(machine_arena(m), text->str, text->len));
}

/* Adds what one clause of a comprehension gives. False if that cannot be known. */
static bool comprehend(Machine *m, const Syntax *clause, Object *list)
{
    if (clause->kind == SYNTAX_IF) {
        Truth holds = truth_of(m, evaluate(m, clause->parts[0]));
        return holds == NO || (holds == YES && comprehend(m, clause->parts[1], list));
    }
    if (clause->kind != SYNTAX_EACH) {
        list_add(m, list,
                 clause->kind < SYNTAX_FUNCTION ? evaluate(m, clause) : unknown_value(clause));
        return clause->kind < SYNTAX_FUNCTION && !list->is_vague;
    }
    Value items = evaluate(m, clause->parts[1]);
    Value length = items.tag == NO_TAG ? length_of(m, clause, items) : unknown_value(clause);
    for (int i = 0; length.kind == VALUE_INTEGER && i < length.integer && m->flow == FLOW_ON; i++) {
        store(m, clause->parts[0], item_of(m, clause, items, integer_value(i, (Type){0})));
        if (!comprehend(m, clause->parts[2], list))
            return false;
    }
    return length.kind == VALUE_INTEGER;
}

Value comprehension_value(Machine *m, const Syntax *opaque)
{
    Value list = object_new(m, OBJECT_LIST, opaque);
    bool is_one =
        opaque->count == 1 && opaque->parts[0] != NULL && opaque->parts[0]->kind == SYNTAX_EACH;
    return is_one && comprehend(m, opaque->parts[0], list.object) ? list : unknown_value(opaque);
}

static Value first_item(Machine *m, const Arguments *arguments, int variant)
{
    (void)variant;
    bool is_comprehension = arguments->count == 1 && !arguments->has_receiver &&
                            arguments->syntax[0] != NULL &&
                            arguments->syntax[0]->kind == SYNTAX_OPAQUE;
    return is_comprehension
               ? item_of(m, arguments->call, arguments->values[0], integer_value(0, (Type){0}))
               : call_unknown(m, arguments);
}

const Builtin search_builtins[] = {
    {" splice ", splice, 0},
    {" index indexOf ", index_of, false},
    {" includes contains ", index_of, true},
    {" filter ", filter, KEEPS_ALL},
    {" find ", filter, KEEPS_FIRST},
    {" replace ", replace, 0},
    {" next ", first_item, 0},
    {0},
};
