/* Variables and objects. */
#ifndef HANOI_READER_MACHINE_MEMORY_H
#define HANOI_READER_MACHINE_MEMORY_H

#include "hanoi/reader/machine/machine.h"

Scope *scope_new(Machine *m, Scope *parent);
Cell *scope_add(Machine *m, Scope *scope, const char *name, Type type, Value value);
Cell *scope_own(const Scope *scope, const char *name);
Cell *scope_find(const Scope *scope, const char *name);
Cell *member_find(const Object *object, const char *name);
Value cell_read(Machine *m, Cell *cell);
void cell_write(Machine *m, Cell *cell, Value value);

Value object_new(Machine *m, ObjectKind kind, const Syntax *origin);
Value list_of(Machine *m, const Value *items, int count, const Syntax *origin);

/* Whether the items can be read. */
bool list_is_known(Object *list);

/* Whether it may be changed item by item. If not, it is made vague. */
bool list_may_change(Machine *m, Object *list);
void list_add(Machine *m, Object *list, Value item);
void list_blur(Machine *m, Object *list);

/* Something that we do not follow may change it. */
void value_escapes(Machine *m, Value value, const Syntax *where);

#endif
