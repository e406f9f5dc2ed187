/* Follows a program from its start to its first call of the solver, for that call's arguments. */
#include "hanoi/reader/setup.h"

#include <string.h>

#include "hanoi/reader/machine/actions.h"
#include "hanoi/reader/machine/interpreter.h"
#include "lang/syntax/visit.h"

enum { MOST_FUNCTIONS_TRIED = 33 };

static bool has_first_call(const Machine *machine)
{
    return machine->solvers.main != NULL;
}

static void go_to_top_level(Machine *machine)
{
    machine->flow = FLOW_ON;
    machine->uncertainty.condition = NULL;
    *machine->activation = (Activation){.scope = &machine->memory.globals};
    machine->budget.steps_left = MAX_SETUP_STEPS;
}

/* ---- Calling a function that nothing was seen to call ---- */

typedef struct {
    Machine *machine;
    const Syntax *function;
} NestedFunction;

/* A nested function may call itself, and those beside it. */
static bool hoist_neighbours(const Syntax *syntax, void *context)
{
    const NestedFunction *nested = context;
    if (syntax->kind == SYNTAX_BLOCK)
        for (int i = 0; i < syntax->count; i++)
            if (syntax->parts[i] == nested->function)
                hoist(nested->machine, syntax, &nested->machine->memory.globals);
    return true;
}

static Closure *closure_for(Machine *machine, const Syntax *function)
{
    const GPtrArray *methods = machine->memory.methods;
    for (guint i = 0; i < methods->len; i++) {
        Closure *method = methods->pdata[i];
        if (method->function == function)
            return method;
    }

    NestedFunction nested = {machine, function};
    syntax_visit(machine->tree->root, hoist_neighbours, &nested);
    return closure_new(machine, function, &machine->memory.globals, NULL).closure;
}

static void call_with_unknowns(Machine *machine, const Syntax *function)
{
    go_to_top_level(machine);
    Closure *closure = closure_for(machine, function);

    Arguments arguments = {.call = function};
    if (closure->class != NULL && !syntax_is(function, IS_STATIC)) {
        Arguments none = {.call = function, .is_made_up = true};
        arguments.receiver = construct(machine, closure->class->class->text, &none);
    }
    if (has_first_call(machine))
        return;

    go_to_top_level(machine);
    invoke(machine, closure, &arguments);
}

/* ---- The places where a first call may be ---- */

static bool try_main(const Syntax *syntax, void *context)
{
    Machine *machine = context;
    bool is_main = syntax->kind == SYNTAX_FUNCTION && g_strcmp0(syntax->text, "main") == 0;
    if (is_main && !has_first_call(machine))
        call_with_unknowns(machine, syntax);
    return syntax->kind == SYNTAX_GROUP || syntax->kind == SYNTAX_CLASS;
}

static bool is_caller_of_solver(const Machine *machine, const Syntax *function)
{
    bool calls_one = false;
    for (int i = 0; i < machine->solvers.count; i++) {
        const UserSolver *solver = &machine->solvers.all[i];
        if (solver->function == function)
            return false;
        if (may_be_main_solver(machine, solver) && holds_call_of(function, solver->function->text))
            calls_one = true;
    }
    return calls_one;
}

/* Such as a button's handler, or the method that an online judge calls. */
static bool try_caller(const Syntax *syntax, void *context)
{
    Machine *machine = context;
    if (has_first_call(machine))
        return false;
    if (syntax->kind != SYNTAX_FUNCTION)
        return true;
    if (machine->setup.functions_tried == MOST_FUNCTIONS_TRIED ||
        !is_caller_of_solver(machine, syntax))
        return false;

    machine->setup.functions_tried++;
    call_with_unknowns(machine, syntax);
    return true;
}

static Problem find_first_call(Machine *machine)
{
    const Syntax *root = machine->tree->root;
    go_to_top_level(machine);
    execute_all(machine, root);

    /* The only action that the setup can have is a loop that never ends. */
    if (!has_first_call(machine) && machine->actions->len == 0 && is_typed(machine))
        syntax_visit(root, try_main, machine);
    if (!has_first_call(machine) && machine->actions->len > 0)
        return (Problem){MSG_CODE_NEVER_CALLED, action_at(machine, 0)->where};

    syntax_visit(root, try_caller, machine);
    for (int i = 0; i < machine->solvers.count && !has_first_call(machine); i++)
        if (may_be_main_solver(machine, &machine->solvers.all[i]))
            call_with_unknowns(machine, machine->solvers.all[i].function);

    if (!has_first_call(machine))
        return (Problem){MSG_CODE_OVER_BUDGET, NULL};
    return NO_PROBLEM;
}

static void clear_writes_and_actions(Machine *machine)
{
    g_array_set_size(machine->uncertainty.writes, 0);
    g_array_set_size(machine->actions, 0);
}

static Problem find_first_call_again(Machine *machine)
{
    Solvers *solvers = &machine->solvers;
    for (int i = 0; i < solvers->count; i++)
        solvers->all[i].closure = (Closure){0};
    solvers->wanted = solvers->main;
    solvers->main = NULL;

    machine->setup.functions_tried = 0;
    machine->memory.globals.variables = NULL;
    g_ptr_array_set_size(machine->memory.methods, 0);
    arena_reset(&machine->memory.setup_arena);
    clear_writes_and_actions(machine);
    return find_first_call(machine);
}

/* ---- What the first call shows ---- */

bool is_one_less(const Syntax *size)
{
    return size->kind == SYNTAX_BINARY && size->op == OP_SUBTRACT &&
           size->parts[1]->kind == SYNTAX_INTEGER && size->parts[1]->number == 1;
}

static void note_short_stacks(UserSolver *solver)
{
    Value size = solver->parameters[solver->size_index].first;
    if (size.kind != VALUE_INTEGER)
        return;

    /* The pegs are not known yet, so each list is asked about as if it were the first. */
    for (int i = 1; i < solver->parameter_count; i++) {
        Parameter *parameter = &solver->parameters[i];
        Value stack = with_peg(parameter->first, 0);
        parameter->is_short_stack = is_list(stack) && is_stack(stack) &&
                                    !stack.object->is_partial && stack.object->count < size.integer;
    }
}

/* Python 3's input gives text, and a solver stops at once on that. Python 2's gives a number. */
static bool size_is_text(const Machine *machine)
{
    const Syntax *origin = machine->setup.size_origin;
    if (machine->dialect != DIALECT_PYTHON || origin == NULL)
        return false;

    SyntaxTree *tree = machine->tree;
    return is_call_of(origin, syntax_name(tree, "input")) && strstr(tree->text, "print(") != NULL &&
           !holds_call_of(machine->solvers.main->function, syntax_name(tree, "int"));
}

typedef struct {
    const Syntax *solver;
    int size_place;
    const char *size_name;
    int count;
} OuterCalls;

static bool count_calls_for_one_less(const Syntax *syntax, void *context)
{
    OuterCalls *calls = context;
    if (is_call_of(syntax, calls->solver->text) && calls->size_place < syntax->count) {
        const Syntax *size = syntax->parts[calls->size_place];
        if (is_one_less(size) && size->parts[0]->text == calls->size_name)
            calls->count++;
    }
    return syntax != calls->solver;
}

/* Whether main writes out the first level of the recursion: two calls for n - 1, around a move. */
static bool starts_with_two_halves(const Machine *machine, const Syntax *size)
{
    const UserSolver *solver = machine->solvers.main;
    if (!is_one_less(size) || size->parts[0]->kind != SYNTAX_NAME)
        return false;

    OuterCalls calls = {solver->function, solver->size_index, size->parts[0]->text, 0};
    syntax_visit(machine->tree->root, count_calls_for_one_less, &calls);
    return calls.count == 2 && !solver->parameters[solver->size_index].is_used_plus_one;
}

static Problem examine_first_call(Machine *machine)
{
    UserSolver *solver = machine->solvers.main;
    const Syntax *given = machine->setup.first_arguments[solver->size_index];
    const Syntax *origin = solver->parameters[solver->size_index].first.origin;
    machine->setup.size_origin = origin;
    solver->size_offset = is_one_less(given) ? 1 : 0;
    note_short_stacks(solver);

    if (size_is_text(machine))
        return (Problem){MSG_CODE_SIZE_IS_TEXT, origin};
    if (starts_with_two_halves(machine, given))
        return (Problem){MSG_CODE_STARTS_IN_HALVES, machine->setup.first_call};

    /* What was worked out from a constant size must not be taken to hold for other sizes. */
    if (has_kind(origin, SYNTAX_INTEGER) && origin != given)
        return find_first_call_again(machine);
    return NO_PROBLEM;
}

Problem run_setup(Machine *machine)
{
    Activation top_level = {0};
    machine->activation = &top_level;

    Problem problem = find_first_call(machine);
    if (!is_problem(problem))
        problem = examine_first_call(machine);

    clear_writes_and_actions(machine);
    machine->activation = NULL;
    return problem;
}
