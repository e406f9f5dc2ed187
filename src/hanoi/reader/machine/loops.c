/* Loops, which must end for us even where they do not for the program. */
#include "hanoi/reader/machine/body.h"
#include "hanoi/reader/machine/evaluate.h"
#include "hanoi/reader/machine/memory.h"
#include "hanoi/reader/machine/operators.h"

/* A loop that counts, and has made no call or move in so many rounds, is drawing or waiting. */
enum { IDLE_ROUNDS = 24, MOST_PASSES = 8 };

typedef struct {
    const Syntax *syntax;
    Value container; /* these two are for a SYNTAX_EACH */
    int next;
} Loop;

static Truth next_item(Machine *m, Loop *loop, Value *item)
{
    Value container = loop->container;
    *item = unknown_value(loop->syntax);
    if (container.kind == VALUE_RESULT || container.kind == VALUE_ROPE) {
        *item = container; /* for move in hanoi(...): yield move */
        return loop->next++ == 0;
    }
    bool has_items = container.kind == VALUE_STRING || is_list(container);
    Value length = has_items ? length_of(m, NULL, container) : *item;
    if (length.kind != VALUE_INTEGER || (loop->syntax->flags & OVER_KEYS) != 0)
        return MAYBE;
    *item = item_of(m, loop->syntax, container, integer_value(loop->next, (Type){0}));
    return loop->next++ < length.integer;
}

static Truth goes_on(Machine *m, Loop *loop, bool is_in_doubt)
{
    const Syntax *const *parts = (const Syntax *const *)loop->syntax->parts;
    if (loop->syntax->kind == SYNTAX_LOOP)
        return parts[1] != NULL ? truth_of(m, evaluate(m, parts[1])) : YES;
    Value item = tagged_like(unknown_value(loop->syntax), loop->container);
    Truth truth = is_in_doubt ? MAYBE : next_item(m, loop, &item);
    if (truth == YES || is_in_doubt)
        store(m, parts[0], item);
    return truth;
}

/* False if the round leaves the loop. */
static bool run_round(Machine *m, const Syntax *loop)
{
    execute(m, loop->parts[loop->count - 1]);
    bool has_broken = m->flow == FLOW_BREAK;
    if (has_broken || m->flow == FLOW_CONTINUE)
        m->flow = FLOW_ON;
    if (has_broken || m->flow != FLOW_ON)
        return false;
    if (loop->kind == SYNTAX_LOOP)
        execute(m, loop->parts[2]);
    if (m->activation == m->own)
        meet_round_end(m);
    return true;
}

/* Some unknown number of rounds: we repeat one until it makes nothing more unknown. */
static void run_in_doubt(Machine *m, Loop *loop)
{
    const Syntax *cause = loop->syntax->parts[1] != NULL ? loop->syntax->parts[1] : loop->syntax;
    unsigned birth = m->births;
    bool has_lost = true;
    for (int pass = 0; has_lost && pass < MOST_PASSES && m->flow == FLOW_ON; pass++) {
        Arm arm = arm_begin(m, cause);
        goes_on(m, loop, true);
        run_round(m, loop->syntax);
        has_lost = forget_trail(m, arm.trail, birth);
        arm_end(m, arm);
    }
}

/* Whether its head alone shows that it ends: for (...; i < limit; i++). */
static bool is_bounded(const Syntax *loop)
{
    if (loop->kind == SYNTAX_EACH)
        return true;
    const Syntax *test = loop->parts[1];
    const Syntax *step = loop->parts[2];
    if (test == NULL || step == NULL || test->kind != SYNTAX_BINARY ||
        (step->kind != SYNTAX_STEP && step->kind != SYNTAX_ASSIGN))
        return false;
    bool rises = test->op == OP_LESS || test->op == OP_LESS_EQUAL;
    bool falls = test->op == OP_GREATER || test->op == OP_GREATER_EQUAL;
    return test->parts[0]->kind == SYNTAX_NAME && test->parts[0]->text == step->parts[0]->text &&
           ((rises && step->op == OP_ADD) || (falls && step->op == OP_SUBTRACT));
}

static void never_ends(Machine *m, const Syntax *loop)
{
    if (m->activation == m->own)
        m->line = loop->line;
    add_deed(m, DEED_ENDLESS, loop);
    m->flow = FLOW_HALT;
}

static void run_rounds(Machine *m, Loop *loop)
{
    unsigned escapes = m->escapes;
    unsigned doubts = m->doubts;
    guint deeds = m->deeds->len;
    for (int round = 0;; round++) {
        bool is_idle = round >= IDLE_ROUNDS && m->deeds->len <= deeds + 1;
        bool is_unsure = m->escapes != escapes || (is_idle && is_bounded(loop->syntax)) ||
                         (is_idle && !m->is_running && m->doubts != doubts);
        bool skips_test = round == 0 && (loop->syntax->flags & TESTS_LAST) != 0;
        Truth truth = skips_test ? YES : is_unsure ? MAYBE : goes_on(m, loop, false);
        if (truth == MAYBE)
            run_in_doubt(m, loop);
        if (truth == YES && (round == MAX_ROUNDS || m->deeds->len - deeds > MAX_DEEDS))
            never_ends(m, loop->syntax);
        if (truth != YES || m->flow != FLOW_ON || !run_round(m, loop->syntax))
            return;
    }
}

void execute_loop(Machine *m, const Syntax *syntax)
{
    Activation *activation = m->activation;
    const Syntax *outer_doubt = m->doubt;
    const Syntax *maybe_left = activation->maybe_left;
    Scope *outer = activation->scope;
    guint trail = m->trail->len;
    if (is_typed(m))
        activation->scope = scope_new(m, outer);
    Loop loop = {.syntax = syntax};
    if (syntax->kind == SYNTAX_EACH)
        loop.container = evaluate(m, syntax->parts[1]);
    else
        execute(m, syntax->parts[0]);

    m->doubt = current_doubt(m);
    activation->maybe_left = NULL;
    run_rounds(m, &loop);
    if (activation->maybe_left != NULL)
        forget_trail(m, trail, 0);
    activation->maybe_left = maybe_left;
    activation->scope = outer;
    m->doubt = outer_doubt;
}
