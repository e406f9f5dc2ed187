/* Variables, objects and lists. */
#ifndef HANOI_READER_MACHINE_MEMORY_H
#define HANOI_READER_MACHINE_MEMORY_H

#include "hanoi/reader/machine/machine.h"

Scope *scope_new(Machine *machine, Scope *parent);
Variable *scope_add(Machine *machine, Scope *scope, const char *name, Type type, Value value);

/* These give NULL if there is no such name. Only the second looks through the parents. */
Variable *scope_find_own(const Scope *scope, const char *name);
Variable *scope_find(const Scope *scope, const char *name);

/* In the object, or else in its class. */
Variable *member_find(const Object *object, const char *name);

/* What a name means where the interpreter is. */
static inline Variable *find_variable(const Machine *machine, const char *name)
{
    return scope_find(machine->activation->scope, name);
}

Value variable_read(Machine *machine, Variable *variable);
void variable_write(Machine *machine, Variable *variable, Value value);

/* Makes unknown all that outlives the call and has been written to. */
void forget_lasting_writes(Machine *machine);

/* The number of disks of the whole run. A call that reads it cannot be shared between sizes. */
Value read_whole_size(Machine *machine, Type type);

static inline bool is_whole_size(const Machine *machine, Value value)
{
    return value.origin != NULL && value.origin == machine->setup.size_origin;
}

Value object_new(Machine *machine, ObjectKind kind, const Syntax *origin);
Value list_of(Machine *machine, const Value *items, int count, const Syntax *origin);

/* Whether the solver is running, and this object is one that all its calls share. */
static inline bool is_shared_object(const Machine *machine, const Object *object)
{
    return machine->in_solver && object->members.outlives_call;
}

/* Whether it is a list whose items are known. If so, they are then taken to have been read. */
bool is_known_list(Value value);

/* Whether it may be changed item by item. If not, its items are forgotten. */
bool list_may_change(Machine *machine, Object *list);

void list_add(Machine *machine, Object *list, Value item);
void list_add_all(Machine *machine, Object *list, const Object *items);
void list_forget_items(Machine *machine, Object *list);

/* Something that we do not follow may change it. */
void value_escapes(Machine *machine, Value value, const Syntax *where);

#endif
