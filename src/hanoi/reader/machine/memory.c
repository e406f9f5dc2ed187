/* Variables, objects and lists, and noticing when one call changes what another relied on. */
#include "hanoi/reader/machine/memory.h"

#include "hanoi/reader/machine/branches.h"
#include "hanoi/reader/machine/numbers.h"

enum { MAX_ITEMS = 1024 /* of a list that is still known */, FIRST_CAPACITY = 4 };

/* ---- Variables ---- */

Scope *scope_new(Machine *machine, Scope *parent)
{
    Scope *scope = ARENA_NEW(machine_arena(machine), Scope, 1);
    *scope = (Scope){.parent = parent, .outlives_call = !machine->in_solver};
    return scope;
}

Variable *scope_add(Machine *machine, Scope *scope, const char *name, Type type, Value value)
{
    Memory *memory = &machine->memory;
    Arena *arena = scope->outlives_call ? &memory->setup_arena : &memory->call_arena;
    Variable *variable = ARENA_NEW(arena, Variable, 1);
    *variable = (Variable){.name = name,
                           .value = convert(value, type),
                           .type = type,
                           .next = scope->variables,
                           .serial = memory->variables_made,
                           .outlives_call = scope->outlives_call,
                           .is_member = scope->holds_members};

    memory->variables_made++;
    scope->variables = variable;
    return variable;
}

/* In Java a field and a method may share a name, so a method is only the second choice. */
Variable *scope_find_own(const Scope *scope, const char *name)
{
    Variable *method = NULL;
    for (Variable *variable = scope->variables; variable != NULL; variable = variable->next) {
        if (variable->name != name)
            continue;
        if (variable->value.kind != VALUE_FUNCTION || !variable->is_member)
            return variable;
        if (method == NULL)
            method = variable;
    }
    return method;
}

Variable *scope_find(const Scope *scope, const char *name)
{
    for (; scope != NULL; scope = scope->parent) {
        Variable *variable = scope_find_own(scope, name);
        if (variable != NULL)
            return variable;
    }
    return NULL;
}

Variable *member_find(const Object *object, const char *name)
{
    Variable *variable = scope_find_own(&object->members, name);
    bool has_class = object->kind == OBJECT_RECORD && object->members.parent != NULL;
    if (variable == NULL && has_class)
        return scope_find_own(object->members.parent, name);
    return variable;
}

Value read_whole_size(Machine *machine, Type type)
{
    if (machine->whole_size.is_hidden)
        return unknown_value(NULL);

    machine->findings.reads_whole_size = true;
    return integer_value(machine->whole_size.disks, type);
}

Value variable_read(Machine *machine, Variable *variable)
{
    variable = resolve_alias(variable);
    if (!machine->in_solver || !variable->outlives_call)
        return variable->value;

    if (is_whole_size(machine, variable->value)) {
        variable->was_read = true;
        return convert(read_whole_size(machine, int_type(machine)), variable->type);
    }

    /* A call that reads back what it has just written relies on nothing. */
    if (variable->value.kind != VALUE_UNKNOWN && !variable->was_read)
        variable->was_read = !g_ptr_array_find(machine->memory.written, variable, NULL);
    return variable->value;
}

void variable_write(Machine *machine, Variable *variable, Value value)
{
    variable = resolve_alias(variable);
    if (is_uncertain(machine)) {
        Write write = {variable, .was_known = variable->value.kind != VALUE_UNKNOWN};
        g_array_append_val(machine->uncertainty.writes, write);
    }

    if (machine->in_solver && variable->outlives_call) {
        if (variable->was_read)
            machine->memory.invalidations++;
        variable->was_read = false;
        g_ptr_array_add(machine->memory.written, variable);
    }

    variable->value = convert(value, variable->type);
}

void forget_lasting_writes(Machine *machine)
{
    GPtrArray *written = machine->memory.written;
    if (written->len == 0)
        return;

    for (guint i = 0; i < written->len; i++) {
        Variable *variable = written->pdata[i];
        variable->value = unknown_value(NULL);
    }
    g_ptr_array_set_size(written, 0);
}

/* ---- Objects and lists ---- */

Value object_new(Machine *machine, ObjectKind kind, const Syntax *origin)
{
    Object *object = ARENA_NEW(machine_arena(machine), Object, 1);
    object->kind = kind;
    object->members = (Scope){.outlives_call = !machine->in_solver, .holds_members = true};
    object->line = machine->current.line;
    return (Value){.kind = VALUE_OBJECT, .origin = origin, .object = object};
}

void list_add(Machine *machine, Object *list, Value item)
{
    if (list->count == MAX_ITEMS) {
        list->is_partial = true;
        return;
    }

    if (list->count == list->capacity) {
        list->capacity = MAX(FIRST_CAPACITY, 2 * list->capacity);
        Value *items = ARENA_NEW(machine_arena(machine), Value, list->capacity);
        for (int i = 0; i < list->count; i++)
            items[i] = list->items[i];
        list->items = items;
    }

    list->items[list->count] = item;
    list->count++;
}

void list_add_all(Machine *machine, Object *list, const Object *items)
{
    int count = items->count; /* the two may be one list */
    for (int i = 0; i < count; i++)
        list_add(machine, list, items->items[i]);
}

Value list_of(Machine *machine, const Value *items, int count, const Syntax *origin)
{
    Value list = object_new(machine, OBJECT_LIST, origin);
    for (int i = 0; i < count; i++)
        list_add(machine, list.object, items[i]);
    return list;
}

bool is_known_list(Value value)
{
    if (!is_list(value))
        return false;

    value.object->was_read = !value.object->is_partial;
    return !value.object->is_partial;
}

void list_forget_items(Machine *machine, Object *list)
{
    if (is_shared_object(machine, list) && list->was_read)
        machine->memory.invalidations++;

    list->was_read = false;
    list->is_partial = true;
    list->count = 0;
}

bool list_may_change(Machine *machine, Object *list)
{
    if (!is_uncertain(machine) && !is_shared_object(machine, list))
        return true;

    list_forget_items(machine, list);
    return false;
}

void value_escapes(Machine *machine, Value value, const Syntax *where)
{
    if (value.kind == VALUE_POINTER && value.variable->value.kind != VALUE_OBJECT)
        variable_write(machine, value.variable, unknown_value(where));
    if (!is_list(value))
        return;

    if (is_shared_object(machine, value.object))
        list_forget_items(machine, value.object);
    else
        value.object->is_partial = true;
}
