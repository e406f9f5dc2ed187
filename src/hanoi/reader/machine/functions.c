/* Running the program's own functions. Any that is no solver is a helper, and is entered. */
#include <string.h>

#include "hanoi/reader/machine/actions.h"
#include "hanoi/reader/machine/branches.h"
#include "hanoi/reader/machine/interpreter.h"
#include "hanoi/reader/machine/memory.h"
#include "hanoi/reader/machine/numbers.h"

enum { MAX_HELPER_DEPTH = 100 };

/* ---- Parameters ---- */

bool takes_self(const Machine *machine, const Syntax *function, bool is_method)
{
    if (machine->dialect != DIALECT_PYTHON || function->count < 2 || syntax_is(function, IS_STATIC))
        return false;

    /* A method may have been pasted without its class. */
    return is_method || strcmp(function->parts[1]->text, "self") == 0;
}

Scope *function_scope(Machine *machine, const Closure *closure, Value receiver)
{
    const Syntax *function = closure->function;
    bool is_method = closure->class != NULL && !syntax_is(function, IS_STATIC);

    /* A typed language's method sees the fields of its object, or a blank one for an unknown. */
    Scope *parent = closure->scope;
    if (is_method && is_typed(machine)) {
        if (receiver.kind != VALUE_OBJECT) {
            Value blank = object_new(machine, OBJECT_RECORD, receiver.origin);
            parent = &blank.object->members;
            parent->parent = &closure->class->members;
        } else if (receiver.object->members.parent != NULL) {
            parent = &receiver.object->members;
        }
    }

    Scope *scope = scope_new(machine, parent);
    bool has_script_this = machine->dialect == DIALECT_JAVASCRIPT && !syntax_is(function, IS_ARROW);
    if (takes_self(machine, function, closure->class != NULL))
        scope_add(machine, scope, function->parts[1]->text, UNTYPED, receiver);
    else if (is_method || has_script_this)
        scope_add(machine, scope, machine->this_name, UNTYPED, receiver);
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

static Value evaluate_default(Machine *machine, Scope *scope, const Syntax *parameter)
{
    Scope *callers = machine->activation->scope;
    machine->activation->scope = scope;
    Value value = evaluate(machine, parameter->parts[0]);
    machine->activation->scope = callers;
    return value;
}

static void bind_parameter(Machine *machine, Scope *scope, const Syntax *parameter,
                           const Arguments *arguments, int place)
{
    int index = argument_for(arguments, parameter, place);
    Value value = unknown_value(parameter);
    if (syntax_is(parameter, IS_GATHERING) && index == place)
        value = list_of(machine, arguments->values + place, arguments->count - place, parameter);
    else if (syntax_is(parameter, IS_GATHERING))
        value = object_new(machine, OBJECT_LIST, parameter);
    else if (index >= 0)
        value = arguments->values[index];
    else if (first_part(parameter) != NULL)
        value = evaluate_default(machine, scope, parameter);
    else if (machine->dialect == DIALECT_JAVASCRIPT && arguments->values != NULL)
        value.kind = VALUE_NOTHING;

    if (syntax_is(parameter, IS_COPY))
        value.flags |= FLAG_COPY;
    Variable *variable = scope_add(machine, scope, parameter->text, parameter->type, value);

    bool is_alias = syntax_is(parameter, IS_REFERENCE) && !syntax_is(parameter, IS_CONSTANT);
    if (!is_alias || index < 0 || arguments->syntax[index] == NULL)
        return;

    const Syntax *given = arguments->syntax[index];
    Variable *outer = given->kind == SYNTAX_NAME ? find_variable(machine, given->text) : NULL;
    if (outer != NULL && !outer->is_member)
        variable->alias = resolve_alias(outer);
    else if (is_number(value)) /* it may be changed where we cannot follow */
        assign(machine, given, unknown_value(given));
}

static Scope *bind_parameters(Machine *machine, const Closure *closure, const Arguments *arguments)
{
    const Syntax *function = closure->function;
    bool has_self = takes_self(machine, function, closure->class != NULL);

    /* Tower.move(self, ...) passes the receiver as an argument. */
    Value receiver = arguments->receiver;
    int place = 0;
    if (has_self && arguments->count > 0 && is_class(receiver) &&
        strcmp(function->parts[1]->text, "cls") != 0) {
        receiver = arguments->values[0];
        place++;
    }

    Scope *scope = function_scope(machine, closure, receiver);
    for (int i = has_self ? 2 : 1; i < function->count; i++) {
        bind_parameter(machine, scope, function->parts[i], arguments, place);
        place++;
    }
    return scope;
}

/* ---- The body ---- */

Value run_function(Machine *machine, Activation *activation)
{
    const Syntax *function = activation->function;
    const Syntax *outer_condition = machine->uncertainty.condition;
    guint first_write = machine->uncertainty.writes->len;

    Value yields = {0};
    if (syntax_is(function, IS_GENERATOR)) {
        yields = object_new(machine, OBJECT_LIST, function);
        activation->yields = yields.object;
    }
    activation->result = nothing_value();
    activation->caller = machine->activation;

    machine->uncertainty.condition = unknown_condition(machine);
    machine->activation = activation;
    execute_all(machine, function->parts[0]);

    bool ran_off_its_end = machine->flow == FLOW_ON;
    if (in_solver_itself(machine) && ran_off_its_end)
        machine->current.line = machine->current.call.solver->last_line;
    if (machine->flow != FLOW_HALT)
        machine->flow = FLOW_ON;
    machine->activation = activation->caller;
    machine->uncertainty.condition = outer_condition;

    if (activation->maybe_returned != NULL) {
        forget_uncertain_writes(machine, first_write, 0);
        return unknown_value(function);
    }
    if (activation->yields != NULL)
        return yields;
    return convert(activation->result, function->type);
}

/* ---- Helpers ---- */

/* A recursion on unknown values would never end, and once through shows all that it may do. */
static bool may_enter(Machine *machine, const Syntax *function, const Syntax *call)
{
    int depth = 0;
    for (const Activation *outer = machine->activation; outer != NULL; outer = outer->caller) {
        if (outer->function == function && is_uncertain(machine))
            return false;
        depth++;
    }

    if (depth >= MAX_HELPER_DEPTH) {
        cannot_follow(machine, call, MSG_CODE_OVER_BUDGET);
        return false;
    }
    return true;
}

/* The first two pegs among the arguments, and how many there are. */
static int pegs_given(const Arguments *arguments, HanoiPeg pegs[2])
{
    int count = 0;
    for (int i = AT_RECEIVER; i < arguments->count; i++) {
        Value value = argument_at(arguments, i);
        if (!has_peg(value))
            continue;
        if (count < 2)
            pegs[count] = value_peg(value);
        count++;
    }
    return count;
}

static bool has_moved_since(const Machine *machine, guint first_action)
{
    for (guint i = first_action; i < machine->actions->len; i++) {
        const Action *action = action_at(machine, i);
        bool is_sure_move = action->kind == ACTION_MOVE && action->condition == NULL &&
                            action->form != FORM_EXTERNAL_CALL && action->form != FORM_TARGET_ONLY;
        if (is_sure_move || action->kind == ACTION_CALL)
            return true;
    }
    return false;
}

/* An animation's helper may search arrays and draw in loops. That it takes two pegs, and changes
 * something of each, is then all that can be seen of its move. */
static void take_helper_for_move(Machine *machine, const Syntax *call, const HanoiPeg pegs[2],
                                 guint first_action)
{
    unsigned both = 1U << pegs[0] | 1U << pegs[1];
    if ((machine->current.changed_pegs & both) != both || has_moved_since(machine, first_action))
        return;

    for (guint i = first_action; i < machine->actions->len; i++) {
        Action *action = action_at(machine, i);
        bool is_guess = action->form == FORM_EXTERNAL_CALL || action->form == FORM_HELPER_CALL;
        if (action->kind == ACTION_MOVE && is_guess)
            action->kind = ACTION_UNCLEAR;
    }
    add_move(machine, FORM_HELPER_CALL, call, (Move){HANOI_TOP_DISK, pegs[0], pegs[1]});
}

static Value run_helper(Machine *machine, const Syntax *function, const Arguments *arguments,
                        Scope *scope)
{
    HanoiPeg pegs[2] = {0};
    int peg_count = machine->in_solver ? pegs_given(arguments, pegs) : 0;
    guint first_action = machine->actions->len;
    if (in_solver_itself(machine))
        machine->current.changed_pegs = 0;

    /* Its jumps leave no loop of its caller's. */
    unsigned jumps = machine->uncertainty.jumps;
    Activation activation = {.function = function, .scope = scope};
    Value result = run_function(machine, &activation);
    machine->uncertainty.jumps = jumps;

    if (peg_count == 2 && in_solver_itself(machine) && machine->flow == FLOW_ON)
        take_helper_for_move(machine, arguments->call, pegs, first_action);

    /* As from name_of(from). */
    bool is_name = result.kind == VALUE_STRING ||
                   (result.kind == VALUE_INTEGER && result.type.kind == TYPE_CHARACTER);
    if (peg_count == 1 && is_name && !comes_from_pegs(result))
        return with_peg(result, pegs[0]);
    return result;
}

Value invoke(Machine *machine, Closure *closure, const Arguments *arguments)
{
    Scope *scope = bind_parameters(machine, closure, arguments);
    if (machine->flow == FLOW_HALT)
        return unknown_value(arguments->call);

    for (int i = 0; i < machine->solvers.count; i++) {
        UserSolver *solver = &machine->solvers.all[i];
        if (solver->function == closure->function)
            return note_solver_call(machine, solver, closure, arguments, scope);
    }

    if (!may_enter(machine, closure->function, arguments->call))
        return unknown_value(arguments->call);
    return run_helper(machine, closure->function, arguments, scope);
}
