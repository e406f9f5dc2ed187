/* Calls of the program's own functions. */
#include <string.h>

#include "hanoi/reader/machine/body.h"
#include "hanoi/reader/machine/evaluate.h"
#include "hanoi/reader/machine/invoke.h"
#include "hanoi/reader/machine/library.h"
#include "hanoi/reader/machine/memory.h"
#include "hanoi/reader/machine/operators.h"
#include "hanoi/reader/machine/piles.h"

enum { MAX_HELPER_DEPTH = 100 };

static void add_argument(Arguments *arguments, Value value, const Syntax *syntax)
{
    arguments->values[arguments->count] = value;
    arguments->syntax[arguments->count++] = syntax;
}

Arguments evaluate_arguments(Machine *m, const Syntax *call, int first)
{
    int room = call->count;
    for (int i = first; i < call->count; i++)
        room += call->parts[i]->kind == SYNTAX_SPREAD ? MAX_ARGUMENTS : 0;
    Arguments arguments = {.call = call,
                           .values = ARENA_NEW(machine_arena(m), Value, room),
                           .syntax = arena_take(machine_arena(m), (size_t)room * sizeof(void *))};
    for (int i = first; i < call->count; i++) {
        Value value = evaluate(m, call->parts[i]);
        bool spreads = call->parts[i]->kind == SYNTAX_SPREAD && is_list(value) &&
                       value.object->count <= MAX_ARGUMENTS && list_is_known(value.object);
        for (int j = 0; spreads && j < value.object->count; j++)
            add_argument(&arguments, value.object->items[j], NULL);
        if (!spreads)
            add_argument(&arguments, value, call->parts[i]);
    }
    return arguments;
}

bool is_keyword(const Arguments *arguments, int index, const char *name)
{
    const Syntax *given = arguments->syntax != NULL ? arguments->syntax[index] : NULL;
    return given != NULL && given->kind == SYNTAX_KEYWORD &&
           (name == NULL || strcmp(given->text, name) == 0);
}

bool takes_self(const Machine *m, const Closure *closure)
{
    const Syntax *function = closure->function;
    if (m->dialect != DIALECT_PYTHON || function->count < 2 || (function->flags & IS_STATIC) != 0)
        return false;
    return closure->class != NULL ||
           strcmp(function->parts[1]->text, "self") == 0; /* pasted alone */
}

Scope *function_scope(Machine *m, const Closure *closure, Value receiver)
{
    bool is_method = closure->class != NULL && (closure->function->flags & IS_STATIC) == 0;
    if (is_method && is_typed(m) && receiver.kind != VALUE_OBJECT) {
        Value blank = object_new(m, OBJECT_RECORD, receiver.origin);
        blank.object->members.parent = &closure->class->members;
        Scope *scope = scope_new(m, &blank.object->members);
        scope_add(m, scope, m->this_name, (Type){0}, receiver);
        return scope;
    }
    bool sees_fields = is_method && is_typed(m) && receiver.object->members.parent != NULL;
    Scope *scope = scope_new(m, sees_fields ? &receiver.object->members : closure->scope);
    if (takes_self(m, closure))
        scope_add(m, scope, closure->function->parts[1]->text, (Type){0}, receiver);
    else if (is_method ||
             (m->dialect == DIALECT_JAVASCRIPT && !(closure->function->flags & IS_ARROW)))
        scope_add(m, scope, m->this_name, (Type){0}, receiver);
    return scope;
}

/* The index of the argument for a parameter; or -1. */
static int argument_for(const Arguments *arguments, const Syntax *parameter, int place)
{
    if (place < arguments->count && !is_keyword(arguments, place, NULL))
        return place;
    for (int i = 0; i < arguments->count; i++)
        if (is_keyword(arguments, i, parameter->text))
            return i;
    return -1;
}

static void bind_parameter(Machine *m, Scope *scope, const Syntax *parameter,
                           const Arguments *arguments, int place)
{
    Scope *callers = m->activation->scope;
    int index = argument_for(arguments, parameter, place);
    Value value = index >= 0 ? arguments->values[index] : unknown_value(parameter);
    if ((parameter->flags & IS_GATHERING) != 0) {
        value = list_of(m, index == place ? arguments->values + place : NULL,
                        index == place ? arguments->count - place : 0, parameter);
    } else if (index < 0 && (first_part(parameter) != NULL)) {
        m->activation->scope = scope;
        value = evaluate(m, parameter->parts[0]);
        m->activation->scope = callers;
    } else if (index < 0 && m->dialect == DIALECT_JAVASCRIPT && arguments->values != NULL) {
        value.kind = VALUE_NOTHING;
    }
    value.marks |= (parameter->flags & IS_COPY) != 0 ? MARK_COPY : 0;
    Cell *cell = scope_add(m, scope, parameter->text, parameter->type, value);
    const Syntax *given = index >= 0 ? arguments->syntax[index] : NULL;
    bool is_alias = (parameter->flags & (IS_REFERENCE | IS_CONSTANT)) == IS_REFERENCE;
    Cell *outer =
        is_alias && given && given->kind == SYNTAX_NAME ? scope_find(callers, given->text) : NULL;
    if (outer != NULL && !outer->is_member)
        cell->alias = cell_itself(outer);
    else if (is_alias && given != NULL && is_number(value))
        store(m, given, unknown_value(given)); /* it may be changed where we cannot follow */
}

static Scope *bind_parameters(Machine *m, const Closure *closure, const Arguments *arguments)
{
    bool has_self = takes_self(m, closure);
    /* Tower.move(self, ...) passes the receiver as an argument. */
    bool is_unbound = has_self && arguments->count > 0 &&
                      arguments->receiver.kind == VALUE_OBJECT &&
                      arguments->receiver.object->kind == OBJECT_CLASS &&
                      strcmp(closure->function->parts[1]->text, "cls") != 0;
    Scope *scope =
        function_scope(m, closure, is_unbound ? arguments->values[0] : arguments->receiver);
    for (int i = 1 + has_self; i < closure->function->count; i++)
        bind_parameter(m, scope, closure->function->parts[i], arguments,
                       i - 1 - has_self + is_unbound);
    return scope;
}

Value run_function(Machine *m, Activation *activation)
{
    const Syntax *function = activation->function;
    const Syntax *outer_doubt = m->doubt;
    guint trail = m->trail->len;
    Value yields = {0};
    if ((function->flags & IS_GENERATOR) != 0)
        activation->yields = (yields = object_new(m, OBJECT_LIST, function)).object;
    activation->result = (Value){.kind = VALUE_NOTHING};
    activation->caller = m->activation;
    m->doubt = current_doubt(m);
    m->activation = activation;
    execute_all(m, function->parts[0]);
    if (activation == m->own && m->flow == FLOW_ON)
        m->line = 0; /* it ran off its end */
    m->flow = m->flow == FLOW_HALT ? FLOW_HALT : FLOW_ON;
    m->activation = activation->caller;
    m->doubt = outer_doubt;
    if (activation->maybe_returned != NULL) {
        forget_trail(m, trail, 0);
        return unknown_value(function);
    }
    return activation->yields != NULL ? yields : convert(activation->result, function->type);
}

/* A recursion on unknown values would never end, and once through shows all that it may do. */
static bool may_enter(Machine *m, const Syntax *function, const Syntax *call)
{
    int depth = 0;
    for (const Activation *outer = m->activation; outer != NULL; outer = outer->caller, depth++)
        if (outer->function == function && current_doubt(m) != NULL)
            return false;
    if (depth >= MAX_HELPER_DEPTH)
        stop(m, call, MSG_CODE_OVER_BUDGET);
    return depth < MAX_HELPER_DEPTH;
}

/* The tags of the first two pegs among the arguments, and how many there are. */
static int pegs_given(const Arguments *arguments, int tags[2])
{
    int count = 0;
    for (int i = -1; i < arguments->count; i++) {
        Value value = i < 0 ? arguments->receiver : arguments->values[i];
        if (value.tag > NO_TAG && count++ < 2)
            tags[count - 1] = (uint8_t)value.tag;
    }
    return count;
}

static bool has_moved_since(const Machine *m, guint first)
{
    for (guint i = first; i < m->deeds->len; i++) {
        const Deed *deed = &g_array_index(m->deeds, Deed, i);
        if (deed->kind == DEED_CALL ||
            (deed->kind == DEED_MOVE && deed->doubt == NULL && deed->channel != CHANNEL_HANDED &&
             deed->channel != CHANNEL_PLACED))
            return true;
    }
    return false;
}

/* An animation's helper may search arrays and draw in loops. That it takes two pegs, and changes
 * something of each, is then all that can be seen of its move. */
static void trust_helper(Machine *m, const Syntax *call, const int tags[2], guint first)
{
    unsigned both = 1U << tags[0] | 1U << tags[1];
    if ((m->changed_tags & both) != both || has_moved_since(m, first))
        return;
    for (guint i = first; i < m->deeds->len; i++) {
        Deed *deed = &g_array_index(m->deeds, Deed, i);
        if (deed->kind == DEED_MOVE &&
            (deed->channel == CHANNEL_HANDED || deed->channel == CHANNEL_TRUSTED))
            deed->kind = DEED_ODD;
    }
    add_move(m, CHANNEL_TRUSTED, call, (Move){HANOI_TOP_DISK, tags[0] - 1, tags[1] - 1});
}

static Value run_helper(Machine *m, const Closure *closure, const Arguments *arguments,
                        Scope *scope)
{
    int tags[2] = {0};
    int pegs = m->is_running ? pegs_given(arguments, tags) : 0;
    guint first = m->deeds->len;
    unsigned escapes = m->escapes;
    m->changed_tags = m->activation == m->own ? 0 : m->changed_tags;
    Value result = run_function(m, &(Activation){.function = closure->function, .scope = scope});
    m->escapes = escapes;
    if (pegs == 2 && m->activation == m->own && m->flow == FLOW_ON)
        trust_helper(m, arguments->call, tags, first);
    bool is_name = result.kind == VALUE_STRING ||
                   (result.kind == VALUE_INTEGER && result.type.kind == TYPE_CHARACTER);
    if (pegs == 1 && is_name && result.tag == NO_TAG)
        result.tag = (int8_t)tags[0]; /* name_of(from) */
    return result;
}

Value invoke(Machine *m, Closure *closure, const Arguments *arguments)
{
    Scope *scope = bind_parameters(m, closure, arguments);
    for (Shape *shape = m->shapes; shape < m->shapes + m->shape_count; shape++)
        if (shape->function == closure->function && m->flow != FLOW_HALT)
            return meet_solver(m, shape, closure, arguments, scope);
    if (m->flow == FLOW_HALT || !may_enter(m, closure->function, arguments->call))
        return unknown_value(arguments->call);
    return run_helper(m, closure, arguments, scope);
}

static Closure *closure_of_member(Machine *m, const Syntax *callee, const Arguments *arguments)
{
    Value receiver = arguments->receiver;
    if (receiver.kind == VALUE_FUNCTION && m->dialect == DIALECT_JAVA)
        return receiver.closure; /* a lambda's accept or run */
    bool is_own = receiver.kind == VALUE_OBJECT && !is_list(receiver);
    if (is_own && member_find(receiver.object, callee->text) != NULL)
        return find_function(m, &receiver.object->members, callee->text, arguments->count);
    /* An object that we could not follow may still be of one of the file's classes. */
    bool may_be_own = receiver.tag != NO_TAG || is_own ||
                      (callee->parts[0]->kind != SYNTAX_MEMBER && receiver.kind != VALUE_STRING);
    return may_be_own && (is_own || !is_builtin(m, callee->text))
               ? find_method(m, callee->text, arguments->count)
               : NULL;
}

static Closure *closure_of_name(Machine *m, const char *name, Arguments *arguments)
{
    Closure *closure = find_function(m, m->activation->scope, name, arguments->count);
    const Cell *this = closure != NULL && closure->class != NULL
                           ? scope_find(m->activation->scope, m->this_name)
                           : NULL;
    if (this != NULL)
        arguments->receiver = this->value;
    for (const Activation *outer = m->activation; closure == NULL && outer; outer = outer->caller)
        if (outer->function != NULL && outer->function->text == name && !is_typed(m) &&
            (outer->function->flags & IS_STATEMENT) == 0)
            closure = find_method(m, name, -1); /* a function expression that names itself */
    return closure;
}

static bool is_class(Machine *m, const char *name)
{
    const Cell *cell = scope_find(m->activation->scope, name);
    return cell != NULL && cell->value.kind == VALUE_OBJECT &&
           cell->value.object->kind == OBJECT_CLASS;
}

Value evaluate_call(Machine *m, const Syntax *call, bool is_statement)
{
    const Syntax *callee = call->parts[0];
    bool is_named = callee->kind == SYNTAX_NAME || callee->kind == SYNTAX_MEMBER;
    Value first = callee->kind == SYNTAX_NAME ? (Value){0}
                                              : evaluate(m, is_named ? callee->parts[0] : callee);
    Arguments arguments = evaluate_arguments(m, call, 1);
    arguments.is_statement = is_statement;
    arguments.has_receiver = callee->kind == SYNTAX_MEMBER;
    if (arguments.has_receiver)
        arguments.receiver = first.kind == VALUE_POINTER ? pointee(m, first) : first;
    if (m->activation == m->own)
        m->line = call->line;
    if (m->flow == FLOW_HALT)
        return unknown_value(call);
    if (callee->kind == SYNTAX_NAME && is_class(m, callee->text))
        return construct(m, callee->text, &arguments);

    Closure *closure = arguments.has_receiver         ? closure_of_member(m, callee, &arguments)
                       : is_named                     ? closure_of_name(m, callee->text, &arguments)
                       : first.kind == VALUE_FUNCTION ? first.closure
                                                      : NULL;
    if (closure == NULL && m->is_running && callee->text == m->call.shape->function->text &&
        arguments.count + 1 >= m->call.shape->slots)
        return stop(m, callee, MSG_CODE_UNKNOWN_ARGUMENT); /* it may well be the solver */
    Value result = {0};
    if (closure != NULL && pile_call(m, closure, &arguments, &result))
        return result;
    return closure != NULL ? invoke(m, closure, &arguments)
                           : call_library(m, is_named ? callee->text : "", &arguments);
}
