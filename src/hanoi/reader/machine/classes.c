/* Defining functions and classes, making objects, and finding the function that a call means. */
#include <string.h>

#include "hanoi/reader/machine/evaluate.h"
#include "hanoi/reader/machine/invoke.h"
#include "hanoi/reader/machine/library.h"
#include "hanoi/reader/machine/memory.h"

Value closure_new(Machine *m, const Syntax *function, Scope *scope, Object *class)
{
    Closure *closure = ARENA_NEW(machine_arena(m), Closure, 1);
    *closure = (Closure){function, scope, class};
    if (!m->is_running &&
        (class != NULL || takes_self(m, closure) || (function->flags & IS_STATEMENT) == 0))
        g_ptr_array_add(m->closures, closure);
    return (Value){.kind = VALUE_FUNCTION, .closure = closure};
}

static Object *find_class(const Machine *m, const Scope *scope, const char *name)
{
    for (; scope != NULL; scope = scope->parent)
        for (const Cell *cell = scope->cells; cell != NULL; cell = cell->next)
            if (cell->name == name && cell->value.kind == VALUE_OBJECT &&
                cell->value.object->kind == OBJECT_CLASS)
                return cell->value.object;
    for (guint i = 0; i < m->closures->len; i++) {
        const Closure *method = m->closures->pdata[i];
        if (method->class != NULL && method->class->class->text == name)
            return method->class;
    }
    return NULL;
}

static void define_method(Machine *m, Object *class, const Syntax *function)
{
    Scope *scope = is_typed(m) ? &class->members : class->members.parent;
    scope_add(m, &class->members, function->text, (Type){0},
              closure_new(m, function, scope, class));
}

/* Runs the members that make fields: those of the class itself, or those of each object. */
static void make_fields(Machine *m, const Syntax *members, Scope *scope, bool of_class)
{
    for (int i = 0; i < members->count && m->flow == FLOW_ON; i++) {
        const Syntax *member = members->parts[i];
        if (member == NULL || member->kind == SYNTAX_FUNCTION || member->kind == SYNTAX_CLASS ||
            member->kind == SYNTAX_BROKEN)
            continue;
        bool is_shared = member->kind != SYNTAX_DECLARE || (member->flags & IS_STATIC) != 0;
        Scope *outer = m->activation->scope;
        m->activation->scope = scope;
        if (member->kind == SYNTAX_GROUP)
            make_fields(m, member, scope, of_class);
        else if (member->kind == SYNTAX_DECLARE && is_shared == of_class)
            scope_add(m, scope, member->text, member->type, initial_value(m, member));
        else if (is_shared == of_class)
            execute(m, member);
        m->activation->scope = outer;
    }
}

static void define_class(Machine *m, const Syntax *syntax, Scope *scope)
{
    Value class = object_new(m, OBJECT_CLASS, syntax);
    class.object->class = syntax;
    class.object->members.parent = scope;
    scope_add(m, scope, syntax->text, (Type){0}, class);
    for (int i = 0; i < syntax->count; i++) {
        const Syntax *member = syntax->parts[i];
        if (member != NULL && member->kind == SYNTAX_FUNCTION)
            define_method(m, class.object, member);
        else if (member != NULL && member->kind == SYNTAX_CLASS)
            define_class(m, member, &class.object->members);
    }
    make_fields(m, syntax, &class.object->members, true);
}

void hoist(Machine *m, const Syntax *block, Scope *scope)
{
    for (int i = 0; i < block->count; i++) {
        const Syntax *part = block->parts[i];
        if (part != NULL && part->kind == SYNTAX_CLASS)
            define_class(m, part, scope);
        if (part == NULL || part->kind != SYNTAX_FUNCTION || (part->flags & IS_STATEMENT) == 0)
            continue;
        Object *class = part->class_name != NULL ? find_class(m, scope, part->class_name) : NULL;
        if (class != NULL)
            define_method(m, class, part);
        else
            scope_add(m, scope, part->text, (Type){0}, closure_new(m, part, scope, NULL));
    }
}

Value instance_new(Machine *m, Object *class, const Syntax *origin)
{
    Value instance = object_new(m, OBJECT_RECORD, origin);
    if (class == NULL || !machine_enter(m, origin))
        return instance;
    instance.object->class = class->class;
    instance.object->members.parent = &class->members;
    make_fields(m, class->class, &instance.object->members, false);
    machine_leave(m);
    return instance;
}

static bool takes(const Machine *m, const Closure *closure, int count)
{
    const Syntax *function = closure->function;
    int most = function->count - 1 - takes_self(m, closure);
    int least = most;
    for (int i = 1; i < function->count; i++) {
        const Syntax *parameter = function->parts[i];
        bool gathers = (parameter->flags & IS_GATHERING) != 0;
        least -= gathers || (first_part(parameter) != NULL);
        most += gathers ? MAX_ARGUMENTS : 0;
    }
    return count < 0 || (count >= least && count <= most);
}

Closure *find_function(Machine *m, const Scope *scope, const char *name, int count)
{
    bool has_overloads = m->dialect == DIALECT_JAVA || m->dialect == DIALECT_CPP;
    for (; scope != NULL; scope = scope->parent) {
        for (Cell *cell = scope->cells; cell != NULL; cell = cell->next) {
            if (cell->name != name)
                continue;
            Value value = cell_read(m, cell);
            if (value.kind == VALUE_FUNCTION && (!has_overloads || takes(m, value.closure, count)))
                return value.closure;
            if (!has_overloads)
                return NULL;
        }
    }
    return NULL;
}

Closure *find_method(Machine *m, const char *name, int count)
{
    for (guint i = 0; i < m->closures->len; i++) {
        Closure *closure = m->closures->pdata[i];
        if (closure->function->text == name && takes(m, closure, count))
            return closure;
    }
    return NULL;
}

/* A library's container, or a record that the file does not define: all we keep is its contents. */
static Value construct_unknown(Machine *m, const Arguments *arguments)
{
    Value list = list_of(m, arguments->values, arguments->count, arguments->call);
    list.object->is_vague = true;
    for (int i = 0; i < arguments->count; i++)
        if (arguments->values[i].kind == VALUE_FUNCTION)
            return call_library(m, "", arguments);
    return list;
}

Value construct(Machine *m, const char *class_name, Arguments *arguments)
{
    const Scope *scope = m->activation->scope;
    Object *class = class_name != NULL ? find_class(m, scope, class_name) : NULL;
    const char *name = is_typed(m)                    ? class_name
                       : m->dialect == DIALECT_PYTHON ? syntax_name(m->tree, "__init__")
                                                      : syntax_name(m->tree, "constructor");
    Closure *constructor =
        class != NULL
            ? find_function(m, &class->members, name, arguments->is_made_up ? -1 : arguments->count)
        : m->dialect == DIALECT_JAVASCRIPT ? find_function(m, scope, class_name, -1)
                                           : NULL;
    if (constructor == NULL && (class == NULL || arguments->count > 0))
        return construct_unknown(m, arguments);
    arguments->receiver = instance_new(m, class, arguments->call);
    arguments->has_receiver = true;
    if (constructor != NULL)
        invoke(m, constructor, arguments);
    return arguments->receiver;
}
