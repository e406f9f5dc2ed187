/* Statements, other than loops. */
#include "hanoi/reader/machine/branches.h"
#include "hanoi/reader/machine/budget.h"
#include "hanoi/reader/machine/interpreter.h"
#include "hanoi/reader/machine/memory.h"
#include "hanoi/reader/machine/output.h"

/* ---- Declarations ---- */

Value initial_value(Machine *machine, const Syntax *declaration)
{
    if (first_part(declaration) != NULL)
        return evaluate(machine, declaration->parts[0]);
    if (machine->dialect == DIALECT_JAVASCRIPT)
        return nothing_value();
    if (declaration->class_name == NULL || machine->dialect == DIALECT_JAVA)
        return unknown_value(declaration);

    Arguments none = {.call = declaration};
    return construct(machine, declaration->class_name, &none);
}

static void declare(Machine *machine, const Syntax *declaration)
{
    Scope *scope = machine->activation->scope;
    const Syntax *initializer = first_part(declaration);

    /* JavaScript's var may declare one variable twice. */
    bool is_hoisted = syntax_is(declaration, IS_HOISTED);
    Variable *earlier = is_hoisted ? scope_find_own(scope, declaration->text) : NULL;
    if (earlier != NULL) {
        if (initializer != NULL)
            variable_write(machine, earlier, evaluate(machine, initializer));
        return;
    }

    Variable *alias = NULL;
    if (syntax_is(declaration, IS_REFERENCE) && has_kind(initializer, SYNTAX_NAME))
        alias = scope_find(scope, initializer->text);

    /* A static local is shared by all calls, so none can know what it holds. */
    bool is_shared = machine->in_solver && syntax_is(declaration, IS_STATIC) &&
                     !syntax_is(declaration, IS_CONSTANT);
    Value value = unknown_value(declaration);
    if (!is_shared)
        value = initial_value(machine, declaration);

    Variable *variable = scope_add(machine, scope, declaration->text, declaration->type, value);
    variable->is_static = is_shared;
    variable->alias = resolve_alias(alias);

    /* It outlives the branch, so it must be forgotten with the branch's other writes. */
    if (is_hoisted && is_uncertain(machine))
        variable_write(machine, variable, value);
}

/* Python's global and nonlocal. */
static void declare_outer(Machine *machine, const Syntax *statement)
{
    Scope *scope = machine->activation->scope;
    if (scope->parent == NULL)
        return;

    const char *name = statement->text;
    Variable *outer = scope_find(scope->parent, name);
    if (outer == NULL)
        outer = scope_add(machine, &machine->memory.globals, name, UNTYPED, unknown_value(NULL));

    Variable *inner = scope_add(machine, scope, name, UNTYPED, unknown_value(NULL));
    inner->alias = resolve_alias(outer);
}

/* It has been hoisted already. But a later def replaces an earlier one when Python gets to it. */
static void define_function(Machine *machine, const Syntax *function)
{
    if (!syntax_is(function, IS_STATEMENT)) {
        evaluate(machine, function);
    } else if (machine->dialect == DIALECT_PYTHON) {
        Scope *scope = machine->activation->scope;
        Value closure = closure_new(machine, function, scope, NULL);
        scope_add(machine, scope, function->text, UNTYPED, closure);
    }
}

/* ---- Blocks ---- */

static void execute_from(Machine *machine, const Syntax *block, int first)
{
    for (int i = first; i < block->count && machine->flow == FLOW_ON; i++)
        execute(machine, block->parts[i]);
}

void execute_all(Machine *machine, const Syntax *block)
{
    hoist(machine, block, machine->activation->scope);
    execute_from(machine, block, 0);
}

static bool declares_a_local(const Syntax *block)
{
    for (int i = 0; i < block->count; i++) {
        const Syntax *part = block->parts[i];
        if (has_kind(part, SYNTAX_GROUP) && declares_a_local(part))
            return true;
        if (has_kind(part, SYNTAX_DECLARE) && !syntax_is(part, IS_HOISTED))
            return true;
    }
    return false;
}

static void execute_block(Machine *machine, const Syntax *block)
{
    Scope *outer = machine->activation->scope;
    if (machine->dialect != DIALECT_PYTHON && declares_a_local(block))
        machine->activation->scope = scope_new(machine, outer);

    execute_all(machine, block);
    machine->activation->scope = outer;
}

/* ---- Choices ---- */

static Flow execute_branch(Machine *machine, const Syntax *condition, const Syntax *statement)
{
    Branch branch = branch_begin(machine, condition);
    execute(machine, statement);
    return branch_end(machine, branch);
}

static void execute_if(Machine *machine, const Syntax *statement)
{
    const Syntax *condition = statement->parts[0];
    const Syntax *then = statement->parts[1];
    const Syntax *otherwise = statement->count > 2 ? statement->parts[2] : NULL;
    Truth truth = truth_of(machine, evaluate(machine, condition));
    if (truth != MAYBE) {
        execute(machine, truth == YES ? then : otherwise);
        return;
    }

    /* If both ways end in the same jump, that jump is certain. */
    Flow first = execute_branch(machine, condition, then);
    Flow second = execute_branch(machine, condition, otherwise);
    if (first == second && machine->flow == FLOW_ON)
        machine->flow = first;
}

enum { UNKNOWN_CASE = -1 };

/* The index of the label to start at, which is past the end if there is none. */
static int find_case(Machine *machine, const Syntax *statement)
{
    Value subject = evaluate(machine, statement->parts[0]);
    int fallback = statement->count;
    for (int i = 1; i < statement->count; i++) {
        const Syntax *label = statement->parts[i];
        if (!has_kind(label, SYNTAX_CASE))
            continue;
        if (first_part(label) == NULL) {
            fallback = i;
            continue;
        }

        Value value = evaluate(machine, label->parts[0]);
        Truth matches = compare(machine, OP_SAME, subject, value);
        if (matches != NO)
            return matches == YES ? i : UNKNOWN_CASE;
    }
    return fallback;
}

static void execute_every_case(Machine *machine, const Syntax *statement)
{
    const Syntax *maybe_left = machine->activation->maybe_left;
    bool may_continue = false;
    for (int i = 1; i < statement->count; i++) {
        Flow flow = execute_branch(machine, statement->parts[0], statement->parts[i]);
        if (flow == FLOW_CONTINUE)
            may_continue = true;
    }

    /* Its breaks leave only the switch. */
    if (!may_continue)
        machine->activation->maybe_left = maybe_left;
}

static void execute_switch(Machine *machine, const Syntax *statement)
{
    int first = find_case(machine, statement);
    if (first == UNKNOWN_CASE)
        execute_every_case(machine, statement);
    else
        execute_from(machine, statement, first);

    if (machine->flow == FLOW_BREAK)
        machine->flow = FLOW_ON;
}

/* ---- Jumps ---- */

static void jump(Machine *machine, Flow flow)
{
    if (machine->flow == FLOW_ON)
        machine->flow = flow;
}

/* An expression that makes up a whole statement, or the whole of a return. */
static Value evaluate_whole(Machine *machine, const Syntax *expression)
{
    if (expression->kind == SYNTAX_CALL)
        return evaluate_call(machine, expression, true);
    return evaluate(machine, expression);
}

static void execute_return(Machine *machine, const Syntax *statement)
{
    Value result = nothing_value();
    if (first_part(statement) != NULL)
        result = evaluate_whole(machine, statement->parts[0]);

    machine->activation->result = result;
    if (in_solver_itself(machine))
        machine->current.last_return = statement;
    jump(machine, FLOW_RETURN);
}

static void execute_by_kind(Machine *machine, const Syntax *statement)
{
    switch (statement->kind) {
    case SYNTAX_CLASS:
    case SYNTAX_CASE:
        break;
    case SYNTAX_FUNCTION:
        define_function(machine, statement);
        break;
    case SYNTAX_DECLARE:
        declare(machine, statement);
        break;
    case SYNTAX_OUTER:
        declare_outer(machine, statement);
        break;
    case SYNTAX_BLOCK:
        execute_block(machine, statement);
        break;
    case SYNTAX_GROUP:
        execute_all(machine, statement);
        break;
    case SYNTAX_IF:
        execute_if(machine, statement);
        break;
    case SYNTAX_LOOP:
    case SYNTAX_EACH:
        execute_loop(machine, statement);
        break;
    case SYNTAX_SWITCH:
        execute_switch(machine, statement);
        break;
    case SYNTAX_RETURN:
        execute_return(machine, statement);
        break;
    case SYNTAX_BREAK:
        jump(machine, FLOW_BREAK);
        break;
    case SYNTAX_CONTINUE:
        jump(machine, FLOW_CONTINUE);
        break;
    case SYNTAX_THROW:
        cannot_follow(machine, statement, MSG_CODE_STOPS);
        jump(machine, FLOW_RETURN);
        break;
    default:
        evaluate_whole(machine, statement);
    }
}

void execute(Machine *machine, const Syntax *statement)
{
    if (statement == NULL || !budget_enter(machine, statement))
        return;

    if (in_solver_itself(machine) && statement->kind != SYNTAX_BLOCK)
        machine->current.line = statement->line;
    execute_by_kind(machine, statement);
    if (machine->in_solver)
        output_end_moves(machine);

    budget_leave(machine);
}
