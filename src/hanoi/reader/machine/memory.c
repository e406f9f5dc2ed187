/* Variables and objects. */
#include <string.h>

#include "hanoi/reader/machine/memory.h"
#include "hanoi/reader/machine/operators.h"

Scope *scope_new(Machine *m, Scope *parent)
{
    Scope *scope = ARENA_NEW(machine_arena(m), Scope, 1);
    *scope = (Scope){.parent = parent, .is_outside = !m->is_running};
    return scope;
}

Cell *scope_add(Machine *m, Scope *scope, const char *name, Type type, Value value)
{
    Cell *cell = ARENA_NEW(scope->is_outside ? &m->lasting : &m->passing, Cell, 1);
    *cell = (Cell){.name = name,
                   .value = convert(value, type),
                   .type = type,
                   .next = scope->cells,
                   .birth = m->births++,
                   .is_outside = scope->is_outside,
                   .is_member = scope->holds_members};
    scope->cells = cell;
    return cell;
}

/* In Java a field and a method may share a name, so a function is only the second choice. */
Cell *scope_own(const Scope *scope, const char *name)
{
    Cell *function = NULL;
    for (Cell *cell = scope->cells; cell != NULL; cell = cell->next) {
        if (cell->name == name && (cell->value.kind != VALUE_FUNCTION || !cell->is_member))
            return cell;
        function = cell->name == name && function == NULL ? cell : function;
    }
    return function;
}

Cell *scope_find(const Scope *scope, const char *name)
{
    Cell *cell = NULL;
    for (; scope != NULL && cell == NULL; scope = scope->parent)
        cell = scope_own(scope, name);
    return cell;
}

Cell *member_find(const Object *object, const char *name)
{
    Cell *cell = scope_own(&object->members, name);
    bool has_class = object->kind == OBJECT_RECORD && object->members.parent != NULL;
    return cell == NULL && has_class ? scope_own(object->members.parent, name) : cell;
}

Value cell_read(Machine *m, Cell *cell)
{
    cell = cell_itself(cell);
    if (!m->is_running || !cell->is_outside)
        return cell->value;
    if (cell->value.origin != NULL && cell->value.origin == m->size_origin) {
        cell->was_read = true;
        return convert(whole_size(m, int_type(m)), cell->type);
    }
    if (cell->value.kind != VALUE_UNKNOWN && !cell->was_read)
        cell->was_read = !g_ptr_array_find(m->touched, cell, NULL);
    return cell->value;
}

Value object_new(Machine *m, ObjectKind kind, const Syntax *origin)
{
    Object *object = ARENA_NEW(machine_arena(m), Object, 1);
    object->kind = kind;
    object->members = (Scope){.is_outside = !m->is_running, .holds_members = true};
    object->line = m->line;
    return (Value){.kind = VALUE_OBJECT, .origin = origin, .object = object};
}

void list_add(Machine *m, Object *list, Value item)
{
    if (list->count == MAX_ITEMS) {
        list->is_vague = true;
        return;
    }
    if (list->count == list->capacity) {
        list->capacity = MAX(4, 2 * list->capacity);
        Value *items = ARENA_NEW(machine_arena(m), Value, list->capacity);
        for (int i = 0; i < list->count; i++)
            items[i] = list->items[i];
        list->items = items;
    }
    list->items[list->count++] = item;
}

Value list_of(Machine *m, const Value *items, int count, const Syntax *origin)
{
    Value list = object_new(m, OBJECT_LIST, origin);
    for (int i = 0; i < count; i++)
        list_add(m, list.object, items[i]);
    return list;
}

bool list_is_known(Object *list)
{
    list->was_read = !list->is_vague;
    return !list->is_vague;
}

void list_blur(Machine *m, Object *list)
{
    m->surprises += m->is_running && list->members.is_outside && list->was_read;
    list->was_read = false;
    list->is_vague = true;
    list->count = 0;
}

bool list_may_change(Machine *m, Object *list)
{
    if (current_doubt(m) == NULL && !(m->is_running && list->members.is_outside))
        return true;
    list_blur(m, list);
    return false;
}

void value_escapes(Machine *m, Value value, const Syntax *where)
{
    if (value.kind == VALUE_POINTER && value.cell->value.kind != VALUE_OBJECT)
        cell_write(m, value.cell, unknown_value(where));
    if (is_list(value) && !(value.object->members.is_outside && m->is_running))
        value.object->is_vague = true;
    else if (is_list(value))
        list_blur(m, value.object);
}
