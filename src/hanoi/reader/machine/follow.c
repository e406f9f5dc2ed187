/* Follows one call of the solver: its arguments going in, and the calls that it makes. */
#include <string.h>

#include "hanoi/reader/machine/actions.h"
#include "hanoi/reader/machine/branches.h"
#include "hanoi/reader/machine/interpreter.h"
#include "hanoi/reader/machine/memory.h"
#include "hanoi/reader/machine/numbers.h"
#include "hanoi/reader/machine/output.h"
#include "hanoi/reader/machine/pegs.h"

static Type widest_integer(const Machine *machine)
{
    return is_typed(machine) ? TYPED_LONG : UNBOUNDED_INT;
}

/* ---- From a Call to the program's values ---- */

static Value fixed_value(Machine *machine, const Parameter *parameter)
{
    if (is_whole_size(machine, parameter->first))
        return read_whole_size(machine, widest_integer(machine));
    return parameter->first;
}

static Value argument_value(Machine *machine, const Call *call, int index)
{
    const Parameter *parameter = &call->solver->parameters[index];
    int64_t argument = call->arguments[index];
    Value value = integer_value(argument, widest_integer(machine));

    switch (parameter->kind) {
    case PARAMETER_FIXED:
        return fixed_value(machine, parameter);
    case PARAMETER_IGNORED:
        return unknown_value(parameter->syntax);
    case PARAMETER_NUMBER:
        break;
    case PARAMETER_SIZE:
        value.flags = FLAG_SIZE;
        break;
    case PARAMETER_PEG:
        value = machine->pegs.values[argument];
        value.flags = FLAG_PEG;
        break;
    case PARAMETER_COMPANION: {
        int64_t peg = call->arguments[parameter->partner];
        value = machine->pegs.companions[peg];
        value.peg_id = machine->pegs.values[peg].peg_id;
        break;
    }
    }
    return value;
}

static Scope *bind_arguments(Machine *machine, const Call *call)
{
    const UserSolver *solver = call->solver;
    Value receiver = argument_value(machine, call, RECEIVER);
    Scope *scope = function_scope(machine, &solver->closure, receiver);

    for (int i = 1; i < solver->parameter_count; i++) {
        const Syntax *parameter = solver->parameters[i].syntax;
        Value value = argument_value(machine, call, i);
        if (syntax_is(parameter, IS_COPY))
            value.flags |= FLAG_COPY;

        Variable *variable = scope_add(machine, scope, parameter->text, parameter->type, value);
        variable->is_reference = syntax_is(parameter, IS_REFERENCE);
    }
    return scope;
}

/* ---- From the program's values to a Call ---- */

static Variable *variable_of(const Machine *machine, const Scope *scope, const Parameter *parameter)
{
    return resolve_alias(scope_find_own(scope, parameter_name(machine, parameter)));
}

static Value value_in(const Machine *machine, const Scope *scope, const Parameter *parameter)
{
    const Variable *variable = variable_of(machine, scope, parameter);
    return variable != NULL ? variable->value : parameter->first;
}

/* False if a value that must tell calls apart is not known. */
static bool set_argument(Machine *machine, Call *call, int index, Value value)
{
    const Parameter *parameter = &call->solver->parameters[index];
    switch (parameter->kind) {
    case PARAMETER_PEG:
        call->arguments[index] = find_or_add_peg(machine, value);
        return call->arguments[index] != HANOI_NO_PEG;
    case PARAMETER_COMPANION: /* its peg comes first */
        return value_peg(value) == call->arguments[parameter->partner];
    case PARAMETER_SIZE:
    case PARAMETER_NUMBER: {
        Value whole = value.kind == VALUE_REAL ? convert(value, widest_integer(machine)) : value;
        call->arguments[index] = whole.integer;
        return whole.kind == VALUE_INTEGER && order_of_numbers(whole, value) == 0;
    }
    default:
        return true;
    }
}

/* ---- The calls that are met ---- */

static const Syntax *argument_syntax(const Arguments *arguments, int index)
{
    if (index == RECEIVER || index > arguments->count || arguments->syntax[index - 1] == NULL)
        return arguments->call;
    return arguments->syntax[index - 1];
}

/* This is where the setup ends. */
static void note_first_call(Machine *machine, UserSolver *solver, const Arguments *arguments,
                            const Scope *scope)
{
    for (int i = 0; i < solver->parameter_count; i++) {
        Parameter *parameter = &solver->parameters[i];
        parameter->first = value_in(machine, scope, parameter);

        const Syntax *given = argument_syntax(arguments, i);
        machine->setup.first_arguments[i] = given->kind == SYNTAX_UNARY ? given->parts[0] : given;
    }

    machine->setup.first_call = arguments->call->kind == SYNTAX_CALL ? arguments->call : NULL;
    machine->solvers.main = solver;
    machine->flow = FLOW_HALT;
}

/* The callee may change what it is given, and anything that outlives a call. */
static void forget_what_callee_may_change(Machine *machine, UserSolver *solver, const Scope *scope,
                                          const Syntax *where)
{
    for (int i = 0; i < solver->parameter_count; i++) {
        Parameter *parameter = &solver->parameters[i];
        Variable *variable = variable_of(machine, scope, parameter);
        if (variable == NULL)
            continue;

        if (parameter->kind == PARAMETER_FIXED &&
            !values_identical(variable->value, fixed_value(machine, parameter))) {
            parameter->kind = PARAMETER_IGNORED;
            machine->memory.invalidations++;
        }
        if (parameter->kind != PARAMETER_IGNORED)
            continue;

        value_escapes(machine, variable->value, where);
        if (parameter->syntax != NULL && syntax_is(parameter->syntax, IS_REFERENCE))
            variable_write(machine, variable, unknown_value(where));
    }
    forget_lasting_writes(machine);
}

static bool lacks_await(const UserSolver *solver, const Syntax *call)
{
    return syntax_is(solver->function, IS_ASYNC) && !syntax_is(solver->function, IS_GENERATOR) &&
           solver->awaits && !syntax_is(call, IS_AWAITED);
}

Value note_solver_call(Machine *machine, UserSolver *solver, const Closure *closure,
                       const Arguments *arguments, const Scope *scope)
{
    const Syntax *where = arguments->call;
    if (!machine->in_solver && !may_be_main_solver(machine, solver))
        return unknown_value(where);

    if (solver->closure.function == NULL && closure->scope->outlives_call)
        solver->closure = *closure;
    if (!machine->in_solver) {
        note_first_call(machine, solver, arguments, scope);
        return unknown_value(where);
    }

    if (!solver->has_roles)
        return cannot_follow(machine, where, MSG_CODE_UNKNOWN_ARGUMENT);
    if (lacks_await(solver, where))
        return cannot_follow(machine, where, MSG_CODE_NOT_AWAITED);

    Call call = {.solver = solver};
    for (int i = 0; i < solver->parameter_count; i++) {
        Value value = value_in(machine, scope, &solver->parameters[i]);
        if (set_argument(machine, &call, i, value))
            continue;

        bool is_known = value.kind == VALUE_INTEGER || value.kind == VALUE_STRING;
        bool is_extra_peg = is_known && is_peg_parameter(solver, i);
        Message problem = is_extra_peg ? MSG_CODE_EXTRA_PEG : MSG_CODE_UNKNOWN_ARGUMENT;
        return cannot_follow(machine, argument_syntax(arguments, i), problem);
    }

    output_end_all(machine);
    drop_half_moves(machine);
    forget_what_callee_may_change(machine, solver, scope, where);

    Action *action = add_action(machine, ACTION_CALL, where);
    action->call = call;
    return (Value){.kind = VALUE_RESULT, .origin = where, .integer = machine->actions->len - 1};
}

/* A loop that changes the solver's own parameters stands for a tail call. */
void note_round_end(Machine *machine)
{
    CurrentCall *current = &machine->current;
    Call now = current->call;
    for (int i = 0; i < now.solver->parameter_count; i++) {
        Value value = value_in(machine, current->scope, &now.solver->parameters[i]);
        if (!set_argument(machine, &now, i, value))
            return;
    }

    bool is_unchanged = memcmp(now.arguments, current->call.arguments, sizeof now.arguments) == 0;
    if (is_unchanged || is_uncertain(machine))
        return;

    output_end_all(machine);
    current->call = now;
    Action *action = add_action(machine, ACTION_REBIND, current->activation->function);
    action->call = now;
    if (current->rebind_line > 0)
        action->line = current->rebind_line;
}

/* ---- The whole call ---- */

static void note_result(Machine *machine, const Syntax *function, Value result)
{
    const CurrentCall *current = &machine->current;
    Findings *findings = &machine->findings;

    /* A result that is made from those of other calls may be a count of moves. */
    bool may_count = result.kind == VALUE_JOINED || result.kind == VALUE_UNKNOWN;
    if (may_count && current->activation->maybe_returned == NULL && findings->counter == NULL) {
        findings->counter = function->text;
        findings->counter_type = function->type;
    }

    const Syntax *where = current->last_return != NULL ? current->last_return : function;
    if (result.kind != VALUE_NOTHING)
        output_value(machine, FORM_RETURNED, where, result);
    else if (current->call.solver->returns_value)
        cannot_follow_form(machine, FORM_RETURNED, where, MSG_CODE_RETURNS_NOTHING);
}

int follow_call(Machine *machine, const Call *call)
{
    const Syntax *function = call->solver->function;
    Activation outside = {.scope = &machine->memory.globals};
    Activation own = {.function = function};

    arena_reset(&machine->memory.call_arena);
    machine->in_solver = true;
    machine->flow = FLOW_ON;
    machine->activation = &outside;
    machine->uncertainty.condition = NULL;
    machine->stacks.is_paused = false;
    machine->current = (CurrentCall){.call = *call,
                                     .activation = &own,
                                     .first_action = machine->actions->len,
                                     .line = function->line};
    own.scope = bind_arguments(machine, call);
    machine->current.scope = own.scope;

    Value result = run_function(machine, &own);
    int return_line = machine->current.line;
    note_result(machine, function, result);

    output_end_all(machine);
    drop_half_moves(machine);
    forget_uncertain_writes(machine, 0, 0);
    forget_lasting_writes(machine);
    machine->activation = NULL;
    machine->current.activation = NULL;
    return return_line;
}
