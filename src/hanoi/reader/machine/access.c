/* Reading members, items and lengths, and what a pointer points to. */
#include <string.h>

#include "hanoi/reader/machine/interpreter.h"
#include "hanoi/reader/machine/memory.h"

Value dereference(Machine *machine, Value value)
{
    if (value.kind == VALUE_STRING)
        return item_at(machine, NULL, value, 0);
    if (value.kind != VALUE_POINTER)
        return value;
    return derived_from(variable_read(machine, value.variable), value);
}

Value length_of(Machine *machine, const Syntax *where, Value value)
{
    if (is_stack(value))
        return stack_look(machine, VALUE_HEIGHT, value);
    if (value.kind == VALUE_STRING && g_str_is_ascii(value.string))
        return integer_value((int64_t)strlen(value.string), int_type(machine));
    if (machine->dialect != DIALECT_CPP && is_known_list(value))
        return integer_value(value.object->count, int_type(machine));
    return unknown_value(where);
}

Value member_of(Machine *machine, const Syntax *where, Value owner, const char *name)
{
    if (owner.kind == VALUE_POINTER)
        owner = dereference(machine, owner);

    /* A disk's member is its size, or something that grows with its size. */
    if (owner.kind == VALUE_DISK)
        return owner;

    Variable *member = owner.kind == VALUE_OBJECT ? member_find(owner.object, name) : NULL;
    if (member != NULL)
        return derived_from(variable_read(machine, member), owner);
    if (strcmp(name, "length") == 0)
        return length_of(machine, where, owner);
    return derived_from(unknown_value(where), owner);
}

const char *key_of(Machine *machine, Value index)
{
    const char *text = printed_text(machine, index);
    if (text == NULL || *text == '\0')
        return NULL;
    return syntax_name(machine->tree, text);
}

int64_t place_of(const Machine *machine, Value index, int64_t count)
{
    if (index.kind != VALUE_INTEGER)
        return -1;

    int64_t place = index.integer;
    if (place < 0 && machine->dialect == DIALECT_PYTHON)
        place += count;
    return place >= 0 && place < count ? place : -1;
}

static Value character_of(Machine *machine, const Syntax *where, const char *string, Value index)
{
    /* C's index counts bytes. */
    if (is_c_or_cpp(machine) && !g_str_is_ascii(string))
        return unknown_value(where);
    int64_t place = place_of(machine, index, g_utf8_strlen(string, -1));
    if (place < 0)
        return unknown_value(where);

    gunichar character = g_utf8_get_char(g_utf8_offset_to_pointer(string, place));
    if (is_typed(machine))
        return integer_value(character, (Type){TYPE_CHARACTER, .bits = 16, .is_unsigned = true});

    const char *text = character_text(machine_arena(machine), character);
    return text != NULL ? string_value(text) : unknown_value(where);
}

static bool is_last_index(Value index)
{
    return (index.kind == VALUE_INTEGER && index.integer == -1) ||
           (index.kind == VALUE_HEIGHT && index.stack.offset == -1);
}

Value item_of(Machine *machine, const Syntax *where, Value container, Value index)
{
    Value item = unknown_value(where);
    if (is_stack(container)) {
        Value top = stack_look(machine, VALUE_DISK, container);
        if (is_last_index(index) && !comes_from_pegs(index))
            return top;
    } else if (container.kind == VALUE_STRING) {
        item = character_of(machine, where, container.string, index);
    } else if (is_known_list(container)) {
        int64_t place = place_of(machine, index, container.object->count);
        if (place >= 0)
            item = container.object->items[place];
    } else if (container.kind == VALUE_OBJECT && !container.object->is_partial) {
        container.object->was_read = true;
        Variable *member = member_find(container.object, key_of(machine, index));
        if (member != NULL)
            item = variable_read(machine, member);
    }

    /* Both from[0] and towers[from] go with the peg. */
    return derived_from(item, comes_from_pegs(container) ? container : index);
}

Value item_at(Machine *machine, const Syntax *where, Value container, int index)
{
    return item_of(machine, where, container, integer_value(index, UNTYPED));
}
