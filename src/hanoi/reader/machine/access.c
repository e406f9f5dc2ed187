/* Reading and writing variables, members and items. */
#include <string.h>

#include "hanoi/reader/machine/evaluate.h"
#include "hanoi/reader/machine/memory.h"
#include "hanoi/reader/machine/operators.h"
#include "hanoi/reader/machine/piles.h"
#include "hanoi/reader/machine/utterance.h"

Value pointee(Machine *m, Value value)
{
    if (value.kind == VALUE_STRING)
        return item_of(m, NULL, value, integer_value(0, (Type){0}));
    return value.kind == VALUE_POINTER ? tagged_like(cell_read(m, value.cell), value) : value;
}

Value length_of(Machine *m, const Syntax *where, Value value)
{
    Type type = int_type(m);
    if (is_pile(value))
        return pile_glance(m, VALUE_HEIGHT, value);
    if (value.kind == VALUE_STRING && g_str_is_ascii(value.string))
        return integer_value((int64_t)strlen(value.string), type);
    if (m->dialect != DIALECT_CPP && is_list(value) && list_is_known(value.object))
        return integer_value(value.object->count, type);
    return unknown_value(where);
}

Value member_of(Machine *m, const Syntax *where, Value owner, const char *name)
{
    owner = owner.kind == VALUE_POINTER ? pointee(m, owner) : owner;
    if (owner.kind == VALUE_DISK)
        return owner; /* its size, or something that grows with its size */
    Cell *cell = owner.kind == VALUE_OBJECT ? member_find(owner.object, name) : NULL;
    if (cell == NULL && strcmp(name, "length") == 0)
        return length_of(m, where, owner);
    return tagged_like(cell != NULL ? cell_read(m, cell) : unknown_value(where), owner);
}

static const char *key_of(Machine *m, Value index)
{
    const char *text = value_text(machine_arena(m), m->dialect, index);
    return text != NULL && *text != '\0' ? syntax_name(m->tree, text) : NULL;
}

/* Where an index falls among so many items; or -1. */
static int64_t place_of(const Machine *m, Value index, int64_t count)
{
    if (index.kind != VALUE_INTEGER)
        return -1;
    int64_t place = index.integer + (index.integer < 0 && m->dialect == DIALECT_PYTHON ? count : 0);
    return place >= 0 && place < count ? place : -1;
}

static Value character_of(Machine *m, const Syntax *where, const char *string, Value index)
{
    bool is_plain = g_str_is_ascii(string) || !is_typed(m) || m->dialect == DIALECT_JAVA;
    int64_t place = is_plain ? place_of(m, index, g_utf8_strlen(string, -1)) : -1;
    if (place < 0)
        return unknown_value(where);
    gunichar character = g_utf8_get_char(g_utf8_offset_to_pointer(string, place));
    if (is_typed(m))
        return integer_value(character, (Type){TYPE_CHARACTER, 16, true});
    const char *text = character_text(machine_arena(m), character);
    return text != NULL ? string_value(text) : unknown_value(where);
}

static bool is_last_index(Value index)
{
    return (index.kind == VALUE_INTEGER && index.integer == -1) ||
           (index.kind == VALUE_HEIGHT && index.glance.offset == -1);
}

Value item_of(Machine *m, const Syntax *where, Value container, Value index)
{
    Value item = unknown_value(where);
    if (is_pile(container)) {
        Value top = pile_glance(m, VALUE_DISK, container);
        if (is_last_index(index) && index.tag == NO_TAG)
            return top;
    } else if (container.kind == VALUE_STRING) {
        item = character_of(m, where, container.string, index);
    } else if (is_list(container) && list_is_known(container.object)) {
        int64_t place = place_of(m, index, container.object->count);
        item = place >= 0 ? container.object->items[place] : item;
    } else if (container.kind == VALUE_OBJECT && !container.object->is_vague) {
        Cell *cell = member_find(container.object, key_of(m, index));
        container.object->was_read = true;
        item = cell != NULL ? cell_read(m, cell) : item;
    }
    return tagged_like(item, container.tag != NO_TAG ? container : index);
}

/* Where a name is made by assigning to it: Python keeps it local, and JavaScript does not. */
static Cell *cell_to_write(Machine *m, const char *name)
{
    Scope *scope = m->activation->scope;
    bool is_python = m->dialect == DIALECT_PYTHON;
    Cell *cell = is_python ? scope_own(scope, name) : scope_find(scope, name);
    return cell != NULL ? cell
                        : scope_add(m, is_python ? scope : &m->globals, name, (Type){0},
                                    unknown_value(NULL));
}

/* A value leaves the call, for a place that goes with the peg of owner, if any. */
static void note_outward(Machine *m, const Syntax *target, Value owner, Value value)
{
    if (!m->is_running)
        return;
    if (owner.tag > NO_TAG)
        m->changed_tags |= 1U << owner.tag;
    bool is_disk = value.kind == VALUE_UNKNOWN && value.marks == 0 && value.tag > NO_TAG;
    if (owner.tag > NO_TAG && is_disk && owner.tag != value.tag)
        add_move(m, CHANNEL_TRUSTED, target, (Move){0, value.tag - 1, owner.tag - 1});
    else if (value.tag > NO_TAG && (value.marks & MARK_PEG) == 0 && value.kind != VALUE_STRING)
        m->changed_tags |= 1U << value.tag;
    else if (value.tag != NO_TAG || value.kind == VALUE_ROPE || value.kind == VALUE_OBJECT)
        utter(m, CHANNEL_KEPT, target, value);
    if (owner.tag != NO_TAG || value.tag != NO_TAG)
        note_effect(m, target);
}

static void store_in_cell(Machine *m, const Syntax *target, Cell *cell, Value owner, Value value)
{
    const Cell *real = cell_itself(cell);
    if (real->is_reference && (real->value.marks & (MARK_PEG | MARK_SIZE)) != 0)
        stop(m, target, MSG_CODE_SHARED_PARAMETER);
    if (real->is_outside || real->is_reference || real->is_static)
        note_outward(m, target, owner, value);
    else if (m->activation == m->own)
        m->rebind_line = target->line;
    else if (m->own != NULL)
        m->rebind_line = m->line;
    cell_write(m, cell, value);
    if (real->is_static)
        cell->value = unknown_value(target);
}

static void store_in_object(Machine *m, const Syntax *target, Value owner, const char *name,
                            Value value)
{
    if (owner.kind != VALUE_OBJECT || name == NULL) {
        if (owner.kind == VALUE_OBJECT)
            list_blur(m, owner.object);
        note_outward(m, target, owner, value);
        return;
    }
    Cell *cell =
        is_typed(m) ? member_find(owner.object, name) : scope_own(&owner.object->members, name);
    Cell *shadowed = cell == NULL ? member_find(owner.object, name) : NULL;
    if (shadowed != NULL && m->is_running)
        cell_write(m, shadowed, unknown_value(target)); /* a call may have relied on the class's */
    if (cell == NULL)
        cell = scope_add(m, &owner.object->members, name, (Type){0}, unknown_value(NULL));
    store_in_cell(m, target, cell, owner, value);
}

/* A place whose owner and index have been worked out, so that a[i++] += 1 steps i once. */
typedef struct {
    const Syntax *syntax;
    Value owner, index;
} Place;

static Place place_for(Machine *m, const Syntax *target)
{
    Place place = {.syntax = target};
    if (target->kind == SYNTAX_MEMBER || target->kind == SYNTAX_INDEX ||
        target->kind == SYNTAX_UNARY)
        place.owner = evaluate(m, target->parts[0]);
    if (target->kind == SYNTAX_INDEX)
        place.index = evaluate(m, target->parts[1]);
    return place;
}

static Value load(Machine *m, const Place *place)
{
    switch (place->syntax->kind) {
    case SYNTAX_MEMBER:
        return member_of(m, place->syntax, place->owner, place->syntax->text);
    case SYNTAX_INDEX:
        return item_of(m, place->syntax, place->owner, place->index);
    case SYNTAX_UNARY:
        return pointee(m, place->owner);
    default:
        return evaluate(m, place->syntax);
    }
}

static void store_item(Machine *m, const Place *place, Value value)
{
    Value owner =
        place->owner.tag == NO_TAG ? tagged_like(place->owner, place->index) : place->owner;
    if (!is_list(owner)) {
        value_escapes(m, owner, place->syntax);
        store_in_object(m, place->syntax, owner, key_of(m, place->index), value);
        return;
    }
    int64_t at = place_of(m, place->index, owner.object->count);
    if (at >= 0 && !owner.object->is_vague && list_may_change(m, owner.object)) {
        owner.object->items[at] = value;
        return;
    }
    list_blur(m, owner.object);
    note_outward(m, place->syntax, owner, value);
}

static void unpack(Machine *m, const Syntax *pattern, Value value)
{
    bool is_map = pattern->kind == SYNTAX_MAP;
    bool has_spread = false;
    for (int i = is_map; i < pattern->count; i += 1 + is_map) {
        const Syntax *part = pattern->parts[i];
        has_spread = has_spread || (part != NULL && part->kind == SYNTAX_SPREAD);
        Value index = is_map ? evaluate(m, pattern->parts[i - 1]) : integer_value(i, (Type){0});
        if (part != NULL)
            store(m, part->kind == SYNTAX_SPREAD ? part->parts[0] : part,
                  has_spread ? unknown_value(part) : item_of(m, part, value, index));
    }
}

static void store_at(Machine *m, const Place *place, Value value)
{
    const Syntax *target = place->syntax;
    if (target->kind == SYNTAX_NAME)
        store_in_cell(m, target, cell_to_write(m, target->text), (Value){0}, value);
    else if (target->kind == SYNTAX_DECLARE)
        scope_add(m, m->activation->scope, target->text, target->type, value);
    else if (target->kind == SYNTAX_LIST || target->kind == SYNTAX_MAP)
        unpack(m, target, value);
    else if (target->kind == SYNTAX_MEMBER)
        store_in_object(m, target, pointee(m, place->owner), target->text, value);
    else if (target->kind == SYNTAX_INDEX)
        store_item(m, place, value);
    else if (target->kind == SYNTAX_UNARY && place->owner.kind == VALUE_POINTER)
        store_in_cell(m, target, place->owner.cell, place->owner, value);
    else if (target->kind == SYNTAX_UNARY)
        store_in_object(m, target, place->owner, NULL, value);
    else
        stop(m, target, MSG_CODE_NOT_PARSED);
}

void store(Machine *m, const Syntax *target, Value value)
{
    Place place = place_for(m, target);
    store_at(m, &place, value);
}

static void note_counter(Machine *m, const Place *place)
{
    const Syntax *target = place->syntax;
    const Cell *cell = NULL;
    if (target->kind == SYNTAX_NAME)
        cell = scope_find(m->activation->scope, target->text);
    else if (place->owner.kind == VALUE_POINTER)
        cell = place->owner.cell;
    else if (place->owner.kind == VALUE_OBJECT && target->kind == SYNTAX_MEMBER)
        cell = member_find(place->owner.object, target->text);
    cell = cell_itself(cell);
    if (cell == NULL)
        note_effect(m, target);
    else if (cell->is_outside || cell->is_static || cell->is_reference) {
        m->findings.counter = cell->name;
        m->findings.counter_type = cell->type;
    }
}

/* log = move, or log = move + log, where log = log + move was meant. */
static bool overwrites_record(const Machine *m, const Syntax *assignment, Value value)
{
    const Syntax *target = assignment->parts[0];
    const Syntax *first = assignment->parts[1];
    while (first->kind == SYNTAX_BINARY || first->kind == SYNTAX_CALL ||
           first->kind == SYNTAX_SPREAD ||
           ((first->kind == SYNTAX_LIST || first->kind == SYNTAX_TEMPLATE) && first->count > 0) ||
           (first->kind == SYNTAX_MEMBER && first->text != target->text))
        first = first->parts[0];
    if ((value.kind != VALUE_ROPE && !is_list(value)) || value.tag != NO_TAG ||
        first->text == target->text)
        return false;
    if (target->kind != SYNTAX_NAME)
        return target->kind == SYNTAX_MEMBER && target->parts[0]->kind != SYNTAX_INDEX &&
               value.kind == VALUE_ROPE;
    const Scope *scope = m->activation->scope;
    const Cell *cell = m->dialect == DIALECT_PYTHON ? scope_own(scope, target->text)
                                                    : scope_find(scope, target->text);
    return cell != NULL && cell_itself(cell)->is_outside && m->dialect != DIALECT_C;
}

Value evaluate_assignment(Machine *m, const Syntax *assignment)
{
    if (assignment->op == OP_NONE) {
        Value value = evaluate(m, assignment->parts[1]);
        if (m->is_running && overwrites_record(m, assignment, value))
            stop_channel(m, CHANNEL_KEPT, assignment, MSG_CODE_LOSES_MOVES);
        store(m, assignment->parts[0], value);
        return value;
    }
    const Syntax *target = assignment->parts[0];
    if (m->dialect == DIALECT_PYTHON && target->kind == SYNTAX_NAME &&
        m->activation->function != NULL && scope_own(m->activation->scope, target->text) == NULL)
        return stop(m, target, MSG_CODE_NOT_DECLARED_GLOBAL);
    Place place = place_for(m, target);
    Value old = load(m, &place);
    Value change = assignment->kind == SYNTAX_STEP ? integer_value(1, int_type(m))
                                                   : evaluate(m, assignment->parts[1]);
    if (is_list(old) && m->dialect == DIALECT_PYTHON && m->is_running &&
        old.object->members.is_outside) {
        list_blur(m, old.object); /* += extends a list where it is */
        utter(m, CHANNEL_KEPT, assignment, change);
        return old;
    }
    if (assignment->op >= OP_AND)
        return stop(m, assignment, MSG_CODE_NOT_PARSED);
    if (m->is_running && assignment->op == OP_ADD && change.kind == VALUE_INTEGER &&
        change.tag == NO_TAG && old.tag == NO_TAG)
        note_counter(m, &place);
    Value new = operate(m, assignment, assignment->op, old, change);
    store_at(m, &place, new);
    return (assignment->flags & IS_POSTFIX) != 0 ? old
                                                 : convert(new, is_typed(m) ? old.type : (Type){0});
}
