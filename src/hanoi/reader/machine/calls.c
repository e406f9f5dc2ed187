/* Call expressions: their arguments, and finding what it is that they call. */
#include <string.h>

#include "hanoi/reader/machine/actions.h"
#include "hanoi/reader/machine/interpreter.h"
#include "hanoi/reader/machine/memory.h"

static void add_argument(Arguments *arguments, Value value, const Syntax *syntax)
{
    arguments->values[arguments->count] = value;
    arguments->syntax[arguments->count] = syntax;
    arguments->count++;
}

Arguments evaluate_arguments(Machine *machine, const Syntax *call, int first)
{
    int room = call->count;
    for (int i = first; i < call->count; i++)
        if (call->parts[i]->kind == SYNTAX_SPREAD)
            room += MAX_ARGUMENTS;

    Arena *arena = machine_arena(machine);
    Arguments arguments = {.call = call};
    arguments.values = ARENA_NEW(arena, Value, room);
    arguments.syntax = arena_take(arena, (size_t)room * sizeof(void *));

    for (int i = first; i < call->count; i++) {
        Value value = evaluate(machine, call->parts[i]);
        bool may_spread = call->parts[i]->kind == SYNTAX_SPREAD && is_list(value) &&
                          value.object->count <= MAX_ARGUMENTS;
        if (may_spread && is_known_list(value)) {
            for (int item = 0; item < value.object->count; item++)
                add_argument(&arguments, value.object->items[item], NULL);
        } else {
            add_argument(&arguments, value, call->parts[i]);
        }
    }
    return arguments;
}

bool is_keyword(const Arguments *arguments, int index, const char *name)
{
    if (arguments->syntax == NULL || !has_kind(arguments->syntax[index], SYNTAX_KEYWORD))
        return false;
    return name == NULL || strcmp(arguments->syntax[index]->text, name) == 0;
}

static Closure *closure_of_member(Machine *machine, const Syntax *callee,
                                  const Arguments *arguments)
{
    /* A Java lambda is called through accept, run or the like. */
    Value receiver = arguments->receiver;
    if (receiver.kind == VALUE_FUNCTION && machine->dialect == DIALECT_JAVA)
        return receiver.closure;

    const char *name = callee->text;
    if (receiver.kind == VALUE_OBJECT && !is_list(receiver)) {
        if (member_find(receiver.object, name) != NULL)
            return find_function(machine, &receiver.object->members, name, arguments->count);
        return find_method(machine, name, arguments->count);
    }

    /* An object that we could not follow may still be of one of the file's classes. */
    bool is_from_library = callee->parts[0]->kind == SYNTAX_MEMBER || receiver.kind == VALUE_STRING;
    if ((is_from_library && !comes_from_pegs(receiver)) || is_builtin(machine, name))
        return NULL;
    return find_method(machine, name, arguments->count);
}

/* Whether we are inside a function expression that has given itself this name. */
static bool is_own_name(const Machine *machine, const char *name)
{
    for (const Activation *outer = machine->activation; outer != NULL; outer = outer->caller) {
        const Syntax *function = outer->function;
        if (function != NULL && function->text == name && !syntax_is(function, IS_STATEMENT))
            return true;
    }
    return false;
}

/* A method that is called by its bare name gets this as its receiver. */
static Closure *closure_of_name(Machine *machine, const char *name, Arguments *arguments)
{
    Closure *closure = find_function(machine, machine->activation->scope, name, arguments->count);
    if (closure == NULL && !is_typed(machine) && is_own_name(machine, name))
        return find_method(machine, name, ANY_COUNT);

    if (closure != NULL && closure->class != NULL) {
        const Variable *this = find_variable(machine, machine->this_name);
        if (this != NULL)
            arguments->receiver = this->value;
    }
    return closure;
}

static bool names_a_class(const Machine *machine, const char *name)
{
    const Variable *variable = find_variable(machine, name);
    return variable != NULL && is_class(variable->value);
}

static bool may_be_the_solver(const Machine *machine, const Syntax *callee, int argument_count)
{
    const UserSolver *solver = machine->current.call.solver;
    return machine->in_solver && callee->text == solver->function->text &&
           argument_count + 1 >= solver->parameter_count;
}

Value evaluate_call(Machine *machine, const Syntax *call, bool is_statement)
{
    const Syntax *callee = call->parts[0];
    Value owner = {0};
    Value function = {0};
    if (callee->kind == SYNTAX_MEMBER)
        owner = evaluate(machine, callee->parts[0]);
    else if (callee->kind != SYNTAX_NAME)
        function = evaluate(machine, callee);

    Arguments arguments = evaluate_arguments(machine, call, 1);
    arguments.is_statement = is_statement;
    arguments.has_receiver = callee->kind == SYNTAX_MEMBER;
    arguments.receiver = owner.kind == VALUE_POINTER ? dereference(machine, owner) : owner;
    if (in_solver_itself(machine))
        machine->current.line = call->line;
    if (machine->flow == FLOW_HALT)
        return unknown_value(call);

    const char *name = "";
    Closure *closure = NULL;
    if (callee->kind == SYNTAX_MEMBER) {
        name = callee->text;
        closure = closure_of_member(machine, callee, &arguments);
    } else if (callee->kind == SYNTAX_NAME) {
        name = callee->text;
        if (names_a_class(machine, name))
            return construct(machine, name, &arguments);
        closure = closure_of_name(machine, name, &arguments);
    } else if (function.kind == VALUE_FUNCTION) {
        closure = function.closure;
    }

    if (closure == NULL && may_be_the_solver(machine, callee, arguments.count))
        return cannot_follow(machine, callee, MSG_CODE_UNKNOWN_ARGUMENT);
    if (closure == NULL)
        return call_library(machine, name, &arguments);

    Value result = {0};
    if (call_as_stack_operation(machine, closure, &arguments, &result))
        return result;
    return invoke(machine, closure, &arguments);
}
