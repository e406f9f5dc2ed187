/* Follows a program from its start to its first call of the solver, for that call's arguments. */
#include <string.h>

#include "hanoi/reader/machine/evaluate.h"
#include "hanoi/reader/machine/invoke.h"
#include "hanoi/reader/machine/piles.h"
#include "hanoi/reader/program.h"

static bool is_a_solver(const Machine *m, const Syntax *function)
{
    for (int i = 0; i < m->shape_count; i++)
        if (m->shapes[i].function == function)
            return true;
    return false;
}

static bool calls_a_solver(const Machine *m, const Syntax *function)
{
    for (const Shape *shape = m->shapes; shape < m->shapes + m->shape_count; shape++)
        if (shape->function != NULL && (m->wanted == NULL || m->wanted == shape) &&
            holds_call_of(function, shape->function->text))
            return true;
    return false;
}

static void restart(Machine *m)
{
    m->flow = FLOW_ON;
    m->doubt = m->activation->maybe_returned = m->activation->maybe_left = NULL;
    m->activation->scope = &m->globals;
    m->steps_left = MAX_SETUP_STEPS;
}

typedef struct {
    Machine *m;
    const Syntax *function;
} Sought;

/* A nested function may call itself, and those beside it. */
static bool hoist_neighbours(const Syntax *syntax, void *context)
{
    const Sought *sought = context;
    for (int i = 0; syntax->kind == SYNTAX_BLOCK && i < syntax->count; i++)
        if (syntax->parts[i] == sought->function)
            hoist(sought->m, syntax, &sought->m->globals);
    return true;
}

/* Calls a function that nothing was seen to call, with unknown arguments. */
static void call_unprompted(Machine *m, const Syntax *function)
{
    Closure *closure = NULL;
    for (guint i = 0; i < m->closures->len && closure == NULL; i++)
        if (((Closure *)m->closures->pdata[i])->function == function)
            closure = m->closures->pdata[i];
    restart(m);
    if (closure == NULL)
        syntax_visit(m->tree->root, hoist_neighbours, &(Sought){m, function});
    if (closure == NULL)
        closure = closure_new(m, function, &m->globals, NULL).closure;
    Arguments arguments = {.call = function};
    if (closure->class != NULL && (function->flags & IS_STATIC) == 0) {
        Arguments none = {.call = function, .is_made_up = true};
        arguments.receiver = construct(m, closure->class->class->text, &none);
    }
    if (m->solver != NULL)
        return;
    restart(m);
    invoke(m, closure, &arguments);
}

static bool try_main(const Syntax *syntax, void *context)
{
    Machine *m = context;
    if (syntax->kind == SYNTAX_FUNCTION && g_strcmp0(syntax->text, "main") == 0 &&
        m->solver == NULL)
        call_unprompted(m, syntax);
    return syntax->kind == SYNTAX_GROUP || syntax->kind == SYNTAX_CLASS;
}

/* Such as a button's handler, or the method that an online judge calls. */
static bool try_caller(const Syntax *syntax, void *context)
{
    Machine *m = context;
    if (syntax->kind != SYNTAX_FUNCTION || m->solver != NULL)
        return m->solver == NULL;
    if (is_a_solver(m, syntax) || !calls_a_solver(m, syntax) || m->unprompted++ > MAX_ARGUMENTS)
        return false;
    call_unprompted(m, syntax);
    return true;
}

static Snag find_first_call(Machine *m)
{
    restart(m);
    execute_all(m, m->tree->root);
    if (m->solver == NULL && m->deeds->len == 0 && is_typed(m))
        syntax_visit(m->tree->root, try_main, m);
    if (m->solver == NULL && m->deeds->len > 0)
        return (Snag){MSG_CODE_NEVER_CALLED, g_array_index(m->deeds, Deed, 0).where};
    syntax_visit(m->tree->root, try_caller, m);
    for (Shape *shape = m->shapes; m->solver == NULL && shape < m->shapes + m->shape_count; shape++)
        if (shape->function != NULL && (m->wanted == NULL || m->wanted == shape))
            call_unprompted(m, shape->function);
    return (Snag){m->solver != NULL ? MSG_NONE : MSG_CODE_OVER_BUDGET, NULL};
}

static void start_afresh(Machine *m)
{
    for (int i = 0; i < m->shape_count; i++)
        m->shapes[i].closure = (Closure){0};
    m->solver = NULL;
    m->unprompted = 0;
    m->globals.cells = NULL;
    g_ptr_array_set_size(m->closures, 0);
    g_array_set_size(m->trail, 0);
    g_array_set_size(m->deeds, 0);
    arena_reset(&m->lasting);
}

bool is_one_less(const Syntax *size)
{
    return size->kind == SYNTAX_BINARY && size->op == OP_SUBTRACT &&
           size->parts[1]->kind == SYNTAX_INTEGER && size->parts[1]->number == 1;
}

static void note_short_piles(Shape *shape)
{
    Value size = shape->first[shape->size_slot];
    for (int slot = 1; slot < shape->slots && size.kind == VALUE_INTEGER; slot++) {
        Value pile = shape->first[slot];
        pile.tag = 1;
        if (is_list(pile) && is_pile(pile) && !pile.object->is_vague &&
            pile.object->count < size.integer)
            shape->short_piles |= 1U << slot;
    }
}

/* Python 3's input gives text, and a solver stops at once on that. Python 2's gives a number. */
static bool size_is_text(const Machine *m)
{
    const Syntax *origin = m->size_origin;
    return m->dialect == DIALECT_PYTHON && origin != NULL &&
           is_call_of(origin, syntax_name(m->tree, "input")) &&
           strstr(m->tree->text, "print(") != NULL &&
           !holds_call_of(m->solver->function, syntax_name(m->tree, "int"));
}

Snag run_setup(Machine *m)
{
    Activation outside = {0};
    m->activation = &outside;
    Snag snag = find_first_call(m);
    if (snag.problem == MSG_NONE) {
        const Syntax *given = m->first_arguments[m->solver->size_slot];
        m->size_origin = m->solver->first[m->solver->size_slot].origin;
        note_short_piles(m->solver);
        if (size_is_text(m))
            snag = (Snag){MSG_CODE_SIZE_IS_TEXT, m->size_origin};
        /* What was worked out from a constant size must not be taken to hold for other sizes. */
        if (m->size_origin != NULL && m->size_origin->kind == SYNTAX_INTEGER &&
            m->size_origin != given) {
            m->wanted = m->solver;
            start_afresh(m);
            snag = find_first_call(m);
        }
        if (snag.problem == MSG_NONE)
            m->solver->size_offset = is_one_less(given);
    }
    g_array_set_size(m->trail, 0);
    g_array_set_size(m->deeds, 0);
    m->activation = NULL;
    return snag;
}
