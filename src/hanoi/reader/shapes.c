/* Finds the functions that might be solvers, from the look of their recursive calls. */
#include <string.h>

#include "hanoi/reader/machine/invoke.h"
#include "hanoi/reader/program.h"

enum { MOST_FUNCTIONS = 200 };

typedef struct {
    Machine *m;
    GPtrArray *functions;
    GHashTable *methods;
    Shape *shape;
    int calls;
    int sizeness[MAX_SLOTS];
} Survey;

static int slot_named(const Survey *survey, const Syntax *syntax)
{
    const Shape *shape = survey->shape;
    for (int slot = 0; syntax != NULL && syntax->kind == SYNTAX_NAME && slot < shape->slots; slot++)
        if (syntax->text ==
            (shape->parameter[slot] ? shape->parameter[slot]->text : survey->m->this_name))
            return slot;
    return -1;
}

static int slot_of_argument(const Shape *shape, const Syntax *argument, int place)
{
    for (int slot = 1; argument->kind == SYNTAX_KEYWORD && slot < shape->slots; slot++)
        if (shape->parameter[slot]->text == argument->text)
            return slot;
    return place;
}

static void note_argument(Survey *survey, int slot, const Syntax *argument)
{
    Shape *shape = survey->shape;
    argument = argument->kind == SYNTAX_KEYWORD ? argument->parts[0] : argument;
    int source = slot_named(survey, argument);
    if (source >= 0 && source != slot) {
        shape->likeness[slot] = shape->likeness[source] = IS_TRADED;
        for (int other = 0, joined = shape->group[source]; other < shape->slots; other++)
            shape->group[other] =
                shape->group[other] == joined ? shape->group[slot] : shape->group[other];
        return;
    }
    if (slot == 0 || source == slot)
        return;
    bool is_derived = syntax_holds(argument, SYNTAX_NAME, shape->parameter[slot]->text);
    if (is_derived && argument->op == OP_SUBTRACT && slot_named(survey, argument->parts[0]) == slot)
        survey->sizeness[slot] += 4;
    int likeness = argument->kind == SYNTAX_BINARY && is_derived &&
                           argument->parts[1]->kind == SYNTAX_INTEGER &&
                           (argument->op == OP_ADD || argument->op == OP_SUBTRACT)
                       ? COUNTS
                       : IS_REPLACED;
    if (shape->likeness[slot] == IS_KEPT)
        shape->likeness[slot] = likeness;
}

static bool is_recursive_call(const Survey *survey, const Syntax *call)
{
    const Shape *shape = survey->shape;
    int optional = 0;
    for (int slot = 1; slot < shape->slots; slot++)
        optional += first_part(shape->parameter[slot]) != NULL;
    bool fits = call->count <= shape->slots && call->count + optional >= shape->slots;
    return is_call_of(call, shape->function->text) && (fits || !is_typed(survey->m));
}

static bool note_use(const Syntax *syntax, void *context)
{
    Survey *survey = context;
    Shape *shape = survey->shape;
    shape->awaits = shape->awaits || (syntax->flags & IS_AWAITED) != 0;
    if (syntax->kind == SYNTAX_RETURN && first_part(syntax) != NULL)
        shape->returns_value = true;
    if (syntax->kind == SYNTAX_CALL && is_recursive_call(survey, syntax)) {
        survey->calls++;
        if (syntax->parts[0]->kind == SYNTAX_MEMBER && syntax->count <= shape->slots)
            note_argument(survey, 0, syntax->parts[0]->parts[0]);
        for (int i = 1; i < MIN(syntax->count, shape->slots); i++)
            note_argument(survey, slot_of_argument(shape, syntax->parts[i], i), syntax->parts[i]);
    }
    bool is_operator = syntax->kind >= SYNTAX_UNARY && syntax->kind <= SYNTAX_STEP;
    for (int i = 0; i < syntax->count && (is_operator || syntax->kind == SYNTAX_IF); i++) {
        int slot = slot_named(survey, syntax->parts[i]);
        const Syntax *other = syntax->count == 2 && is_operator ? syntax->parts[1 - i] : NULL;
        bool is_test = syntax->kind == SYNTAX_IF || syntax->op == OP_NOT ||
                       (syntax->op >= OP_LESS && syntax->op <= OP_NOT_SAME);
        if (slot > 0 && syntax->kind == SYNTAX_BINARY && syntax->op == OP_ADD && other != NULL &&
            other->kind == SYNTAX_INTEGER && other->number == 1)
            shape->shown_plus_one |= 1U << slot;
        if (slot > 0 && (other == NULL || other->kind == SYNTAX_INTEGER))
            survey->sizeness[slot] += is_test ? 2 : syntax->op == OP_SUBTRACT && i == 0;
    }
    return true;
}

static int size_slot_of(const Survey *survey)
{
    const Shape *shape = survey->shape;
    int best = 0;
    int best_score = 0;
    for (int slot = 1; slot < shape->slots; slot++) {
        int score = survey->sizeness[slot] + (shape->likeness[slot] == COUNTS);
        score = shape->likeness[slot] == IS_TRADED ? MIN(score, 1) : score;
        best = score > best_score ? slot : best;
        best_score = MAX(score, best_score);
    }
    return best;
}

static int last_line_of(const SyntaxTree *tree, const Syntax *function)
{
    const Syntax *body = function->parts[0];
    int line = body->line;
    for (int at = body->start; at < body->end - 1; at++)
        line += tree->text[at] == '\n';
    return line;
}

/* Recursion may pass through a helper, whose calls then speak of other parameters. */
static bool recurs_through_another(const Survey *survey, const Syntax *function)
{
    for (guint i = 0; i < survey->functions->len; i++) {
        const Syntax *other = survey->functions->pdata[i];
        if (other->text != function->text && holds_call_of(function->parts[0], other->text) &&
            holds_call_of(other->parts[0], function->text))
            return true;
    }
    return false;
}

/* YES for a likely solver, and MAYBE for some other recursion. */
static Truth make_shape(Survey *survey, const Syntax *function, Shape *shape)
{
    Object any_class = {0};
    bool is_method = g_hash_table_contains(survey->methods, function);
    bool has_self = takes_self(
        survey->m, &(Closure){.function = function, .class = is_method ? &any_class : NULL});
    if (function->count - has_self > MAX_SLOTS)
        return NO;
    *shape = (Shape){.function = function, .slots = function->count - has_self};
    for (int slot = 0; slot < shape->slots; slot++) {
        shape->parameter[slot] = slot + has_self > 0 ? function->parts[slot + has_self] : NULL;
        shape->likeness[slot] = slot > 0 ? IS_KEPT : COUNTS;
        shape->group[slot] = slot;
        survey->sizeness[slot] = 0;
    }
    survey->shape = shape;
    survey->calls = 0;
    syntax_visit(function->parts[0], note_use, survey);
    shape->size_slot = size_slot_of(survey);
    bool may_solve = shape->size_slot > 0 && shape->slots + (shape->likeness[0] == IS_TRADED) >= 4;
    if (survey->calls == 0 && !(may_solve && recurs_through_another(survey, function)))
        return NO;
    shape->last_line = last_line_of(survey->m->tree, function);
    return may_solve ? YES : MAYBE;
}

/* In a long file, the last places are kept for functions that call themselves. */
static bool has_room_for(const Survey *survey, const Syntax *function)
{
    guint count = survey->functions->len;
    return count < MOST_FUNCTIONS ||
           (count < MOST_FUNCTIONS + MAX_SHAPES && holds_call_of(function, function->text));
}

static bool note_function(const Syntax *syntax, void *context)
{
    Survey *survey = context;
    if (syntax->kind == SYNTAX_FUNCTION && syntax->text != NULL && has_room_for(survey, syntax))
        g_ptr_array_add(survey->functions, (void *)syntax);
    for (int i = 0; syntax->kind == SYNTAX_CLASS && i < syntax->count; i++)
        g_hash_table_add(survey->methods, syntax->parts[i]);
    return true;
}

static bool note_broken(const Syntax *syntax, void *context)
{
    const Syntax **first = context;
    *first = *first == NULL && syntax->kind == SYNTAX_BROKEN ? syntax : *first;
    return *first == NULL;
}

static Snag why_no_solver(const Machine *m, const Syntax *recursion)
{
    const Syntax *root = m->tree->root;
    const Syntax *broken = NULL;
    syntax_visit(recursion != NULL ? recursion : root, note_broken, &broken);
    if (recursion != NULL && broken == NULL)
        return (Snag){MSG_CODE_NO_PEGS, recursion};
    if (syntax_holds(root, SYNTAX_LOOP, NULL) || syntax_holds(root, SYNTAX_EACH, NULL))
        return (Snag){MSG_CODE_ONLY_LOOPS, NULL};
    return (Snag){broken != NULL ? MSG_CODE_NOT_PARSED : MSG_CODE_NO_RECURSION, broken};
}

Snag find_shapes(Machine *m)
{
    g_autoptr(GPtrArray) functions = g_ptr_array_new();
    g_autoptr(GHashTable) methods = g_hash_table_new(NULL, NULL);
    Survey survey = {.m = m, .functions = functions, .methods = methods};
    const Syntax *recursion = NULL;
    syntax_visit(m->tree->root, note_function, &survey);
    for (guint i = 0; i < functions->len && m->shape_count < MAX_SHAPES; i++) {
        Truth is_solver = make_shape(&survey, functions->pdata[i], &m->shapes[m->shape_count]);
        m->shape_count += is_solver == YES;
        recursion = is_solver == MAYBE && recursion == NULL ? functions->pdata[i] : recursion;
    }
    return m->shape_count > 0 ? (Snag){0} : why_no_solver(m, recursion);
}
