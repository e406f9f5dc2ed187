/* Statements, other than loops. */
#include "hanoi/reader/machine/evaluate.h"
#include "hanoi/reader/machine/invoke.h"
#include "hanoi/reader/machine/memory.h"
#include "hanoi/reader/machine/operators.h"
#include "hanoi/reader/machine/utterance.h"

Value initial_value(Machine *m, const Syntax *declaration)
{
    if (first_part(declaration) != NULL)
        return evaluate(m, declaration->parts[0]);
    if (m->dialect == DIALECT_JAVASCRIPT)
        return (Value){.kind = VALUE_NOTHING};
    if (declaration->class_name == NULL || m->dialect == DIALECT_JAVA)
        return unknown_value(declaration);
    return construct(m, declaration->class_name, &(Arguments){.call = declaration});
}

static void declare(Machine *m, const Syntax *declaration)
{
    Scope *scope = m->activation->scope;
    Cell *earlier = (declaration->flags & IS_HOISTED) ? scope_own(scope, declaration->text) : NULL;
    if (earlier != NULL) {
        if (first_part(declaration) != NULL)
            cell_write(m, earlier, initial_value(m, declaration));
        return;
    }
    /* A static local is shared by all calls, so none can know what it holds. */
    bool is_shared = m->is_running && (declaration->flags & (IS_STATIC | IS_CONSTANT)) == IS_STATIC;
    const Syntax *first = first_part(declaration);
    Cell *alias = (declaration->flags & IS_REFERENCE) && first != NULL && first->kind == SYNTAX_NAME
                      ? scope_find(scope, first->text)
                      : NULL;
    Value value = is_shared ? unknown_value(declaration) : initial_value(m, declaration);
    bool is_hoisted = (declaration->flags & IS_HOISTED) != 0;
    Cell *cell = scope_add(m, scope, declaration->text, declaration->type, value);
    cell->is_static = is_shared;
    cell->alias = cell_itself(alias);
    if (is_hoisted && current_doubt(m) != NULL)
        cell_write(m, cell, value);
}

static void declare_outer(Machine *m, const Syntax *statement)
{
    Scope *scope = m->activation->scope;
    if (scope->parent == NULL)
        return;
    Cell *outer = scope_find(scope->parent, statement->text);
    if (outer == NULL)
        outer = scope_add(m, &m->globals, statement->text, (Type){0}, unknown_value(NULL));
    scope_add(m, scope, statement->text, (Type){0}, (Value){0})->alias = cell_itself(outer);
}

static void execute_from(Machine *m, const Syntax *block, int first)
{
    for (int i = first; i < block->count && m->flow == FLOW_ON; i++)
        execute(m, block->parts[i]);
}

void execute_all(Machine *m, const Syntax *block)
{
    hoist(m, block, m->activation->scope);
    execute_from(m, block, 0);
}

static bool needs_scope(const Machine *m, const Syntax *block)
{
    for (int i = 0; i < block->count && m->dialect != DIALECT_PYTHON; i++) {
        const Syntax *part = block->parts[i];
        if (part != NULL && part->kind == SYNTAX_GROUP && needs_scope(m, part))
            return true;
        if (part != NULL && part->kind == SYNTAX_DECLARE && (part->flags & IS_HOISTED) == 0)
            return true;
    }
    return false;
}

static void execute_block(Machine *m, const Syntax *block)
{
    Scope *outer = m->activation->scope;
    if (block->kind == SYNTAX_BLOCK && needs_scope(m, block))
        m->activation->scope = scope_new(m, outer);
    execute_all(m, block);
    m->activation->scope = outer;
}

static Flow execute_in_doubt(Machine *m, const Syntax *cause, const Syntax *statement)
{
    Arm arm = arm_begin(m, cause);
    execute(m, statement);
    return arm_end(m, arm);
}

static void execute_if(Machine *m, const Syntax *statement)
{
    const Syntax *condition = statement->parts[0];
    const Syntax *otherwise = statement->count > 2 ? statement->parts[2] : NULL;
    Truth truth = truth_of(m, evaluate(m, condition));
    if (truth != MAYBE) {
        execute(m, truth == YES ? statement->parts[1] : otherwise);
        return;
    }
    Flow first = execute_in_doubt(m, condition, statement->parts[1]);
    if (execute_in_doubt(m, condition, otherwise) == first && m->flow == FLOW_ON)
        m->flow = first;
}

/* The index of the label to start at; past the end if there is none; 0 if it cannot be known. */
static int find_case(Machine *m, const Syntax *statement)
{
    Value subject = evaluate(m, statement->parts[0]);
    int fallback = statement->count;
    for (int i = 1; i < statement->count; i++) {
        const Syntax *label = statement->parts[i];
        if (label == NULL || label->kind != SYNTAX_CASE)
            continue;
        if (label->count == 0 || label->parts[0] == NULL) {
            fallback = i;
            continue;
        }
        Truth matches = compare(m, OP_SAME, subject, evaluate(m, label->parts[0]));
        if (matches != NO)
            return matches == YES ? i : 0;
    }
    return fallback;
}

static void execute_switch(Machine *m, const Syntax *statement)
{
    int first = find_case(m, statement);
    const Syntax *maybe_left = m->activation->maybe_left;
    bool may_continue = false;
    if (first > 0)
        execute_from(m, statement, first);
    for (int i = 1; first == 0 && i < statement->count; i++) {
        Flow flow = execute_in_doubt(m, statement->parts[0], statement->parts[i]);
        may_continue = may_continue || flow == FLOW_CONTINUE;
    }
    if (first == 0 && !may_continue)
        m->activation->maybe_left = maybe_left; /* its breaks leave only the switch */
    if (m->flow == FLOW_BREAK)
        m->flow = FLOW_ON;
}

static void execute_return(Machine *m, const Syntax *statement)
{
    const Syntax *result = first_part(statement);
    Value value = result == NULL                ? (Value){.kind = VALUE_NOTHING}
                  : result->kind == SYNTAX_CALL ? evaluate_call(m, result, true)
                                                : evaluate(m, result);
    m->activation->result = value;
    if (m->activation == m->own)
        m->last_return = statement;
    if (m->flow == FLOW_ON)
        m->flow = FLOW_RETURN;
}

static void execute_jump(Machine *m, const Syntax *statement)
{
    if (statement->kind == SYNTAX_THROW)
        stop(m, statement, MSG_CODE_STOPS);
    if (m->flow == FLOW_ON)
        m->flow = statement->kind == SYNTAX_THROW   ? FLOW_RETURN
                  : statement->kind == SYNTAX_BREAK ? FLOW_BREAK
                                                    : FLOW_CONTINUE;
}

/* A later def replaces an earlier one only when Python gets to it. */
static void execute_definition(Machine *m, const Syntax *definition)
{
    if (definition->kind == SYNTAX_FUNCTION && (definition->flags & IS_STATEMENT) == 0)
        evaluate(m, definition);
    else if (definition->kind == SYNTAX_FUNCTION && m->dialect == DIALECT_PYTHON)
        scope_add(m, m->activation->scope, definition->text, (Type){0},
                  closure_new(m, definition, m->activation->scope, NULL));
}

static void execute_expression(Machine *m, const Syntax *expression)
{
    if (expression->kind == SYNTAX_CALL)
        evaluate_call(m, expression, true);
    else
        evaluate(m, expression);
}

void execute(Machine *m, const Syntax *statement)
{
    static void (*const executors[SYNTAX_BROKEN + 1])(Machine *, const Syntax *) = {
        [SYNTAX_FUNCTION] = execute_definition,
        [SYNTAX_CLASS] = execute_definition,
        [SYNTAX_CASE] = execute_definition,
        [SYNTAX_DECLARE] = declare,
        [SYNTAX_BLOCK] = execute_block,
        [SYNTAX_GROUP] = execute_block,
        [SYNTAX_IF] = execute_if,
        [SYNTAX_LOOP] = execute_loop,
        [SYNTAX_EACH] = execute_loop,
        [SYNTAX_SWITCH] = execute_switch,
        [SYNTAX_RETURN] = execute_return,
        [SYNTAX_BREAK] = execute_jump,
        [SYNTAX_CONTINUE] = execute_jump,
        [SYNTAX_THROW] = execute_jump,
        [SYNTAX_OUTER] = declare_outer,
    };
    if (statement == NULL || !machine_enter(m, statement))
        return;
    if (m->activation == m->own && statement->kind != SYNTAX_BLOCK)
        m->line = statement->line;
    (executors[statement->kind] ? executors[statement->kind] : execute_expression)(m, statement);
    if (m->is_running)
        utterances_pause(m);
    machine_leave(m);
}
