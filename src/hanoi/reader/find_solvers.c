/* Finds the functions that might be solvers, from the text of their recursive calls. */
#include "hanoi/reader/find_solvers.h"

#include "hanoi/reader/machine/interpreter.h"
#include "lang/syntax/visit.h"

enum { MOST_FUNCTIONS = 200, NO_PARAMETER = -1 };

/* How strongly each use of a parameter suggests that it is the number of disks. */
enum { SCORE_PASSED_SMALLER = 4, SCORE_TESTED = 2, SCORE_SUBTRACTED_FROM = 1, SCORE_COUNTED = 1 };

/* The file's named functions. */
typedef struct {
    GPtrArray *all;
    GHashTable *methods;
} Functions;

/* A walk through the body of one function. */
typedef struct {
    const Machine *machine;
    UserSolver *solver;
    bool calls_itself;
    int size_scores[HANOI_MAX_PARAMETERS];
} Walk;

static int parameter_named(const Walk *walk, const Syntax *syntax)
{
    if (!has_kind(syntax, SYNTAX_NAME))
        return NO_PARAMETER;

    for (int i = 0; i < walk->solver->parameter_count; i++)
        if (syntax->text == parameter_name(walk->machine, &walk->solver->parameters[i]))
            return i;
    return NO_PARAMETER;
}

/* ---- Recursive calls ---- */

static void note_swap(UserSolver *solver, Parameter *target, Parameter *source)
{
    target->passing = PASSED_SWAPPED;
    source->passing = PASSED_SWAPPED;

    int old_group = source->swap_group;
    for (int i = 0; i < solver->parameter_count; i++)
        if (solver->parameters[i].swap_group == old_group)
            solver->parameters[i].swap_group = target->swap_group;
}

static void note_argument(Walk *walk, int index, const Syntax *argument)
{
    Parameter *parameters = walk->solver->parameters;
    Parameter *parameter = &parameters[index];
    if (argument->kind == SYNTAX_KEYWORD)
        argument = argument->parts[0];

    int source = parameter_named(walk, argument);
    if (source != NO_PARAMETER && source != index)
        note_swap(walk->solver, parameter, &parameters[source]);
    if (source != NO_PARAMETER || index == RECEIVER)
        return;

    bool uses_itself = syntax_holds(argument, SYNTAX_NAME, parameter->syntax->text);
    if (uses_itself && argument->op == OP_SUBTRACT &&
        parameter_named(walk, argument->parts[0]) == index)
        walk->size_scores[index] += SCORE_PASSED_SMALLER;

    bool adds_constant = argument->kind == SYNTAX_BINARY &&
                         argument->parts[1]->kind == SYNTAX_INTEGER &&
                         (argument->op == OP_ADD || argument->op == OP_SUBTRACT);
    if (parameter->passing == PASSED_UNCHANGED)
        parameter->passing = uses_itself && adds_constant ? PASSED_COUNTED : PASSED_REPLACED;
}

static int parameter_for(const UserSolver *solver, const Syntax *argument, int place)
{
    if (argument->kind == SYNTAX_KEYWORD)
        for (int i = 1; i < solver->parameter_count; i++)
            if (solver->parameters[i].syntax->text == argument->text)
                return i;
    return place;
}

/* In a typed language, a call with other arguments is of an overload. */
static bool is_recursive_call(const Walk *walk, const Syntax *call)
{
    const UserSolver *solver = walk->solver;
    if (!is_call_of(call, solver->function->text))
        return false;
    if (!is_typed(walk->machine))
        return true;

    int required = solver->parameter_count;
    for (int i = 1; i < solver->parameter_count; i++)
        if (first_part(solver->parameters[i].syntax) != NULL)
            required--;
    return call->count >= required && call->count <= solver->parameter_count;
}

static void note_recursive_call(Walk *walk, const Syntax *call)
{
    const UserSolver *solver = walk->solver;
    const Syntax *callee = call->parts[0];
    walk->calls_itself = true;

    if (has_kind(callee, SYNTAX_MEMBER) && call->count <= solver->parameter_count)
        note_argument(walk, RECEIVER, callee->parts[0]);
    for (int i = 1; i < MIN(call->count, solver->parameter_count); i++)
        note_argument(walk, parameter_for(solver, call->parts[i], i), call->parts[i]);
}

/* ---- Other uses of the parameters ---- */

static void note_operands(Walk *walk, const Syntax *syntax)
{
    bool has_two = syntax->kind != SYNTAX_IF && syntax->count == 2;
    bool is_test = syntax->kind == SYNTAX_IF || syntax->op == OP_NOT ||
                   (syntax->op >= OP_LESS && syntax->op <= OP_NOT_SAME);
    bool is_sum = syntax->kind == SYNTAX_BINARY && syntax->op == OP_ADD;

    for (int i = 0; i < syntax->count; i++) {
        int index = parameter_named(walk, syntax->parts[i]);
        const Syntax *other = has_two ? syntax->parts[1 - i] : NULL;
        if (index <= RECEIVER || (other != NULL && other->kind != SYNTAX_INTEGER))
            continue;

        if (is_sum && other != NULL && other->number == 1)
            walk->solver->parameters[index].is_used_plus_one = true;
        if (is_test)
            walk->size_scores[index] += SCORE_TESTED;
        else if (syntax->op == OP_SUBTRACT && i == 0)
            walk->size_scores[index] += SCORE_SUBTRACTED_FROM;
    }
}

static bool note_use(const Syntax *syntax, void *context)
{
    Walk *walk = context;
    if (syntax_is(syntax, IS_AWAITED))
        walk->solver->awaits = true;
    if (syntax->kind == SYNTAX_RETURN && first_part(syntax) != NULL)
        walk->solver->returns_value = true;
    if (is_recursive_call(walk, syntax))
        note_recursive_call(walk, syntax);

    bool is_operator = syntax->kind >= SYNTAX_UNARY && syntax->kind <= SYNTAX_STEP;
    if (is_operator || syntax->kind == SYNTAX_IF)
        note_operands(walk, syntax);
    return true;
}

/* 0 if there is none. */
static int likeliest_size(const Walk *walk)
{
    int best = 0;
    int best_score = 0;
    for (int i = 1; i < walk->solver->parameter_count; i++) {
        Passing passing = walk->solver->parameters[i].passing;
        int score = walk->size_scores[i];
        if (passing == PASSED_COUNTED)
            score += SCORE_COUNTED;
        if (passing == PASSED_SWAPPED) /* far more likely a peg */
            score = MIN(score, 1);

        if (score > best_score) {
            best = i;
            best_score = score;
        }
    }
    return best;
}

/* ---- One function ---- */

static int last_line_of(const SyntaxTree *tree, const Syntax *function)
{
    const Syntax *body = function->parts[0];
    int line = body->line;
    for (int at = body->start; at < body->end - 1; at++)
        if (tree->text[at] == '\n')
            line++;
    return line;
}

/* Recursion may pass through a helper, whose calls then speak of other parameters. */
static bool recurs_through_another(const Functions *functions, const Syntax *function)
{
    for (guint i = 0; i < functions->all->len; i++) {
        const Syntax *other = functions->all->pdata[i];
        if (other->text != function->text && holds_call_of(function->parts[0], other->text) &&
            holds_call_of(other->parts[0], function->text))
            return true;
    }
    return false;
}

typedef enum { NOT_RECURSIVE, OTHER_RECURSION, LIKELY_SOLVER } Likelihood;

static Likelihood examine(const Machine *machine, const Functions *functions,
                          const Syntax *function, UserSolver *solver)
{
    /* A function's part 0 is its body, so with no self the receiver has no syntax. */
    bool is_method = g_hash_table_contains(functions->methods, function);
    int first_index = takes_self(machine, function, is_method) ? 1 : 0;
    int count = function->count - first_index;
    if (count > HANOI_MAX_PARAMETERS)
        return NOT_RECURSIVE;

    *solver = (UserSolver){.function = function, .parameter_count = count};
    for (int i = 0; i < count; i++) {
        int part = first_index + i;
        solver->parameters[i] = (Parameter){.syntax = part > 0 ? function->parts[part] : NULL,
                                            .passing = PASSED_UNCHANGED,
                                            .swap_group = i};
    }

    Walk walk = {.machine = machine, .solver = solver};
    syntax_visit(function->parts[0], note_use, &walk);
    solver->size_index = likeliest_size(&walk);

    /* A solver has a size and at least two pegs, of which the receiver may be one. */
    int possible_pegs = count - 2;
    if (solver->parameters[RECEIVER].passing == PASSED_SWAPPED)
        possible_pegs++;
    if (solver->size_index == 0 || possible_pegs < 2)
        return walk.calls_itself ? OTHER_RECURSION : NOT_RECURSIVE;
    if (!walk.calls_itself && !recurs_through_another(functions, function))
        return NOT_RECURSIVE;

    solver->last_line = last_line_of(machine->tree, function);
    return LIKELY_SOLVER;
}

/* ---- The whole file ---- */

/* In a long file, the last places are kept for functions that call themselves. */
static bool has_room_for(const Functions *functions, const Syntax *function)
{
    guint count = functions->all->len;
    return count < MOST_FUNCTIONS ||
           (count < MOST_FUNCTIONS + MAX_SOLVERS && holds_call_of(function, function->text));
}

static bool note_function(const Syntax *syntax, void *context)
{
    Functions *functions = context;
    if (syntax->kind == SYNTAX_FUNCTION && syntax->text != NULL && has_room_for(functions, syntax))
        g_ptr_array_add(functions->all, (void *)syntax);

    if (syntax->kind == SYNTAX_CLASS)
        for (int i = 0; i < syntax->count; i++)
            g_hash_table_add(functions->methods, syntax->parts[i]);
    return true;
}

static bool note_first_broken(const Syntax *syntax, void *context)
{
    const Syntax **first = context;
    if (*first == NULL && syntax->kind == SYNTAX_BROKEN)
        *first = syntax;
    return *first == NULL;
}

static Problem why_no_solver(const Syntax *root, const Syntax *recursion)
{
    const Syntax *broken = NULL;
    syntax_visit(recursion != NULL ? recursion : root, note_first_broken, (void *)&broken);

    if (recursion != NULL && broken == NULL)
        return (Problem){MSG_CODE_NO_PEGS, recursion};
    if (syntax_holds(root, SYNTAX_LOOP, NULL) || syntax_holds(root, SYNTAX_EACH, NULL))
        return (Problem){MSG_CODE_ONLY_LOOPS, NULL};
    if (broken != NULL)
        return (Problem){MSG_CODE_NOT_PARSED, broken};
    return (Problem){MSG_CODE_NO_RECURSION, NULL};
}

Problem find_solvers(Machine *machine)
{
    g_autoptr(GPtrArray) all = g_ptr_array_new();
    g_autoptr(GHashTable) methods = g_hash_table_new(NULL, NULL);
    Functions functions = {all, methods};
    syntax_visit(machine->tree->root, note_function, &functions);

    Solvers *solvers = &machine->solvers;
    const Syntax *other_recursion = NULL;
    for (guint i = 0; i < all->len && solvers->count < MAX_SOLVERS; i++) {
        UserSolver *next = &solvers->all[solvers->count];
        Likelihood likelihood = examine(machine, &functions, all->pdata[i], next);
        if (likelihood == LIKELY_SOLVER)
            solvers->count++;
        else if (likelihood == OTHER_RECURSION && other_recursion == NULL)
            other_recursion = all->pdata[i];
    }

    if (solvers->count == 0)
        return why_no_solver(machine->tree->root, other_recursion);
    return NO_PROBLEM;
}
