/* Defining functions and classes, finding them again, and making objects. */
#include "hanoi/reader/machine/budget.h"
#include "hanoi/reader/machine/interpreter.h"
#include "hanoi/reader/machine/memory.h"

/* ---- Finding ---- */

static Object *find_class(const Machine *machine, const Scope *scope, const char *name)
{
    for (; scope != NULL; scope = scope->parent)
        for (const Variable *variable = scope->variables; variable; variable = variable->next)
            if (variable->name == name && is_class(variable->value))
                return variable->value.object;

    /* It may be nested in a class or a function that we are not inside. */
    const GPtrArray *methods = machine->memory.methods;
    for (guint i = 0; i < methods->len; i++) {
        const Closure *method = methods->pdata[i];
        if (method->class != NULL && method->class->class->text == name)
            return method->class;
    }
    return NULL;
}

static bool takes_arguments(const Machine *machine, const Closure *closure, int count)
{
    if (count == ANY_COUNT)
        return true;

    const Syntax *function = closure->function;
    int most = function->count - 1;
    if (takes_self(machine, function, closure->class != NULL))
        most--;

    int least = most;
    for (int i = 1; i < function->count; i++) {
        const Syntax *parameter = function->parts[i];
        if (syntax_is(parameter, IS_GATHERING))
            most += MAX_ARGUMENTS;
        if (syntax_is(parameter, IS_GATHERING) || first_part(parameter) != NULL)
            least--;
    }
    return count >= least && count <= most;
}

Closure *find_function(Machine *machine, const Scope *scope, const char *name, int count)
{
    bool has_overloads = machine->dialect == DIALECT_JAVA || machine->dialect == DIALECT_CPP;
    for (; scope != NULL; scope = scope->parent) {
        for (Variable *variable = scope->variables; variable != NULL; variable = variable->next) {
            if (variable->name != name)
                continue;

            Value value = variable_read(machine, variable);
            Closure *closure = value.kind == VALUE_FUNCTION ? value.closure : NULL;
            if (!has_overloads || (closure != NULL && takes_arguments(machine, closure, count)))
                return closure;
        }
    }
    return NULL;
}

Closure *find_method(Machine *machine, const char *name, int count)
{
    const GPtrArray *methods = machine->memory.methods;
    for (guint i = 0; i < methods->len; i++) {
        Closure *method = methods->pdata[i];
        if (method->function->text == name && takes_arguments(machine, method, count))
            return method;
    }
    return NULL;
}

/* ---- Defining ---- */

Value closure_new(Machine *machine, const Syntax *function, Scope *scope, Object *class)
{
    Closure *closure = ARENA_NEW(machine_arena(machine), Closure, 1);
    *closure = (Closure){function, scope, class};

    /* A function expression may be stored in an object, and called as its method. */
    bool may_be_method =
        class != NULL || takes_self(machine, function, false) || !syntax_is(function, IS_STATEMENT);
    if (may_be_method && !machine->in_solver)
        g_ptr_array_add(machine->memory.methods, closure);
    return (Value){.kind = VALUE_FUNCTION, .closure = closure};
}

static void define_method(Machine *machine, Object *class, const Syntax *function)
{
    Scope *scope = is_typed(machine) ? &class->members : class->members.parent;
    Value method = closure_new(machine, function, scope, class);
    scope_add(machine, &class->members, function->text, UNTYPED, method);
}

/* Runs the members that make fields: those of the class itself, or those of each object. */
static void make_fields(Machine *machine, const Syntax *members, Scope *scope, bool of_class)
{
    Scope *outer = machine->activation->scope;
    machine->activation->scope = scope;

    for (int i = 0; i < members->count && machine->flow == FLOW_ON; i++) {
        const Syntax *member = members->parts[i];
        if (member == NULL || member->kind == SYNTAX_FUNCTION || member->kind == SYNTAX_CLASS ||
            member->kind == SYNTAX_BROKEN)
            continue;

        if (member->kind == SYNTAX_GROUP) {
            make_fields(machine, member, scope, of_class);
        } else if (member->kind != SYNTAX_DECLARE) {
            if (of_class)
                execute(machine, member);
        } else if (syntax_is(member, IS_STATIC) == of_class) {
            Value value = initial_value(machine, member);
            scope_add(machine, scope, member->text, member->type, value);
        }
    }

    machine->activation->scope = outer;
}

static void define_class(Machine *machine, const Syntax *syntax, Scope *scope)
{
    Value value = object_new(machine, OBJECT_CLASS, syntax);
    Object *class = value.object;
    class->class = syntax;
    class->members.parent = scope;
    scope_add(machine, scope, syntax->text, UNTYPED, value);

    for (int i = 0; i < syntax->count; i++) {
        const Syntax *member = syntax->parts[i];
        if (has_kind(member, SYNTAX_FUNCTION))
            define_method(machine, class, member);
        else if (has_kind(member, SYNTAX_CLASS))
            define_class(machine, member, &class->members);
    }
    make_fields(machine, syntax, &class->members, true);
}

static void hoist_function(Machine *machine, const Syntax *function, Scope *scope)
{
    /* C++ may define a method outside its class. */
    Object *class = NULL;
    if (function->class_name != NULL)
        class = find_class(machine, scope, function->class_name);

    if (class != NULL) {
        define_method(machine, class, function);
    } else {
        Value closure = closure_new(machine, function, scope, NULL);
        scope_add(machine, scope, function->text, UNTYPED, closure);
    }
}

void hoist(Machine *machine, const Syntax *block, Scope *scope)
{
    for (int i = 0; i < block->count; i++) {
        const Syntax *part = block->parts[i];
        if (has_kind(part, SYNTAX_CLASS))
            define_class(machine, part, scope);
        else if (has_kind(part, SYNTAX_FUNCTION) && syntax_is(part, IS_STATEMENT))
            hoist_function(machine, part, scope);
    }
}

/* ---- Making objects ---- */

static Value instance_new(Machine *machine, Object *class, const Syntax *origin)
{
    Value instance = object_new(machine, OBJECT_RECORD, origin);
    if (class == NULL || !budget_enter(machine, origin))
        return instance;

    instance.object->class = class->class;
    instance.object->members.parent = &class->members;
    make_fields(machine, class->class, &instance.object->members, false);

    budget_leave(machine);
    return instance;
}

/* A library's container, or a record that the file does not define: all we keep is its contents. */
static Value construct_unknown(Machine *machine, const Arguments *arguments)
{
    for (int i = 0; i < arguments->count; i++)
        if (arguments->values[i].kind == VALUE_FUNCTION)
            return call_unknown(machine, arguments);

    Value list = list_of(machine, arguments->values, arguments->count, arguments->call);
    list.object->is_partial = true;
    return list;
}

static const char *constructor_name(const Machine *machine, const char *class_name)
{
    if (machine->dialect == DIALECT_PYTHON)
        return syntax_name(machine->tree, "__init__");
    if (machine->dialect == DIALECT_JAVASCRIPT)
        return syntax_name(machine->tree, "constructor");
    return class_name;
}

Value construct(Machine *machine, const char *class_name, Arguments *arguments)
{
    const Scope *scope = machine->activation->scope;
    Object *class = class_name != NULL ? find_class(machine, scope, class_name) : NULL;

    Closure *constructor = NULL;
    if (class != NULL) {
        const char *name = constructor_name(machine, class_name);
        int count = arguments->is_made_up ? ANY_COUNT : arguments->count;
        constructor = find_function(machine, &class->members, name, count);
    } else if (machine->dialect == DIALECT_JAVASCRIPT) {
        constructor = find_function(machine, scope, class_name, ANY_COUNT);
    }
    if (constructor == NULL && (class == NULL || arguments->count > 0))
        return construct_unknown(machine, arguments);

    arguments->receiver = instance_new(machine, class, arguments->call);
    arguments->has_receiver = true;
    if (constructor != NULL)
        invoke(machine, constructor, arguments);
    return arguments->receiver;
}
