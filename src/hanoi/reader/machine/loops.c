/* Loops, which must end for us even where they do not for the program. */
#include "hanoi/reader/machine/actions.h"
#include "hanoi/reader/machine/branches.h"
#include "hanoi/reader/machine/interpreter.h"
#include "hanoi/reader/machine/memory.h"

enum {
    MAX_ROUNDS = 10000,
    IDLE_ROUNDS = 24, /* with no call or move in so many, a loop is drawing or waiting */
    MOST_UNCERTAIN_ROUNDS = 8,
};

typedef struct {
    const Syntax *syntax;
    Value container; /* these two are for a SYNTAX_EACH */
    int next;
} Loop;

static Truth next_item(Machine *machine, Loop *loop, Value *item)
{
    Value container = loop->container;
    int index = loop->next;
    loop->next++;

    /* In "for move in hanoi(...): yield move", the whole result passes as one item. */
    if (container.kind == VALUE_RESULT || container.kind == VALUE_JOINED) {
        *item = container;
        return truth_from(index == 0);
    }

    if (container.kind != VALUE_STRING && !is_list(container))
        return MAYBE;
    Value length = length_of(machine, NULL, container);
    if (length.kind != VALUE_INTEGER || syntax_is(loop->syntax, OVER_KEYS))
        return MAYBE;

    *item = item_at(machine, loop->syntax, container, index);
    return truth_from(index < length.integer);
}

static Truth test_condition(Machine *machine, const Syntax *condition)
{
    if (condition == NULL)
        return YES;
    return truth_of(machine, evaluate(machine, condition));
}

/* Runs the loop's head, and says whether another round follows. */
static Truth begin_round(Machine *machine, Loop *loop)
{
    if (loop->syntax->kind == SYNTAX_LOOP)
        return test_condition(machine, loop->syntax->parts[1]);

    Value item = {0};
    Truth has_item = next_item(machine, loop, &item);
    if (has_item == YES)
        assign(machine, loop->syntax->parts[0], item);
    return has_item;
}

/* False if the round leaves the loop. */
static bool run_round(Machine *machine, const Syntax *loop)
{
    execute(machine, loop->parts[loop->count - 1]);
    if (machine->flow == FLOW_BREAK) {
        machine->flow = FLOW_ON;
        return false;
    }
    if (machine->flow == FLOW_CONTINUE)
        machine->flow = FLOW_ON;
    if (machine->flow != FLOW_ON)
        return false;

    if (loop->kind == SYNTAX_LOOP)
        execute(machine, loop->parts[2]);
    if (in_solver_itself(machine))
        note_round_end(machine);
    return true;
}

/* Some unknown number of rounds: we repeat one until it makes nothing more unknown. */
static void run_uncertain_rounds(Machine *machine, const Loop *loop)
{
    const Syntax *syntax = loop->syntax;
    const Syntax *condition = syntax->parts[1] != NULL ? syntax->parts[1] : syntax;
    Value any_item = derived_from(unknown_value(syntax), loop->container);
    unsigned first_inner_variable = machine->memory.variables_made;

    for (int round = 0; round < MOST_UNCERTAIN_ROUNDS && machine->flow == FLOW_ON; round++) {
        Branch branch = branch_begin(machine, condition);
        if (syntax->kind == SYNTAX_LOOP)
            test_condition(machine, syntax->parts[1]);
        else
            assign(machine, syntax->parts[0], any_item);
        run_round(machine, syntax);

        bool has_lost = forget_uncertain_writes(machine, branch.first_write, first_inner_variable);
        branch_end(machine, branch);
        if (!has_lost)
            return;
    }
}

/* Whether its head alone shows that it ends: for (...; i < limit; i++). */
static bool is_bounded(const Syntax *loop)
{
    if (loop->kind == SYNTAX_EACH)
        return true;

    const Syntax *test = loop->parts[1];
    const Syntax *step = loop->parts[2];
    if (!has_kind(test, SYNTAX_BINARY) || test->parts[0]->kind != SYNTAX_NAME)
        return false;
    if (!has_kind(step, SYNTAX_STEP) && !has_kind(step, SYNTAX_ASSIGN))
        return false;
    if (test->parts[0]->text != step->parts[0]->text)
        return false;

    if (step->op == OP_ADD)
        return test->op == OP_LESS || test->op == OP_LESS_EQUAL;
    return step->op == OP_SUBTRACT && (test->op == OP_GREATER || test->op == OP_GREATER_EQUAL);
}

static void note_endless(Machine *machine, const Syntax *loop)
{
    if (in_solver_itself(machine))
        machine->current.line = loop->line;
    add_action(machine, ACTION_ENDLESS, loop);
    machine->flow = FLOW_HALT;
}

static void run_rounds(Machine *machine, Loop *loop)
{
    const Syntax *syntax = loop->syntax;
    const Uncertainty before = machine->uncertainty;
    guint actions_before = machine->actions->len;

    for (int round = 0;; round++) {
        /* We stop counting rounds once one may have jumped out, or they are only passing time. */
        bool may_have_left = machine->uncertainty.jumps != before.jumps;
        bool is_idle = round >= IDLE_ROUNDS && machine->actions->len <= actions_before + 1;
        bool may_wait = !machine->in_solver && machine->uncertainty.branches != before.branches;

        Truth goes_on;
        if (round == 0 && syntax_is(syntax, TESTS_LAST))
            goes_on = YES;
        else if (may_have_left || (is_idle && (may_wait || is_bounded(syntax))))
            goes_on = MAYBE;
        else
            goes_on = begin_round(machine, loop);

        if (goes_on == MAYBE)
            run_uncertain_rounds(machine, loop);
        if (goes_on != YES)
            return;

        if (round == MAX_ROUNDS || machine->actions->len - actions_before > MAX_ACTIONS)
            note_endless(machine, syntax);
        if (machine->flow != FLOW_ON || !run_round(machine, syntax))
            return;
    }
}

void execute_loop(Machine *machine, const Syntax *syntax)
{
    Activation *activation = machine->activation;
    Scope *outer_scope = activation->scope;
    const Syntax *outer_condition = machine->uncertainty.condition;
    const Syntax *maybe_left_outer_loop = activation->maybe_left;
    guint first_write = machine->uncertainty.writes->len;

    if (is_typed(machine))
        activation->scope = scope_new(machine, outer_scope);
    Loop loop = {.syntax = syntax};
    if (syntax->kind == SYNTAX_EACH)
        loop.container = evaluate(machine, syntax->parts[1]);
    else
        execute(machine, syntax->parts[0]);

    machine->uncertainty.condition = unknown_condition(machine);
    activation->maybe_left = NULL;
    run_rounds(machine, &loop);
    if (activation->maybe_left != NULL)
        forget_uncertain_writes(machine, first_write, 0);

    activation->maybe_left = maybe_left_outer_loop;
    activation->scope = outer_scope;
    machine->uncertainty.condition = outer_condition;
}
