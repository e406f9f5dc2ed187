/* Names a failed run's mistake, by setting one call's actions beside what they have to be. */
#include <string.h>

#include "hanoi/reader/early_return.h"
#include "hanoi/reader/machine/actions.h"
#include "hanoi/reader/machine/interpreter.h"
#include "hanoi/reader/program.h"
#include "lang/syntax/visit.h"

typedef struct {
    Mistake mistake;
    int line;
} Diagnosis;

#define NOTHING_FOUND ((Diagnosis){NO_MISTAKE, 0})

enum {
    MOST_PARTS = 4,   /* one more than a right body has */
    TELLING_SIZE = 5, /* at which n - 1, n - 2 and 1 all differ */
};

/* ---- What one call does ---- */

/* A move, or a call. */
typedef struct {
    int disks; /* of a call */
    HanoiPeg from, to, aux;
    int line;
} Part;

typedef struct {
    char order[MOST_PARTS + 1]; /* c for a call or a rebind, and m for a move */
    Part parts[MOST_PARTS];
    int return_line;
} Body;

static void add_part(Body *body, const Action *action, int size)
{
    size_t index = strlen(body->order);
    if (action->kind == ACTION_MOVE) {
        body->order[index] = 'm';
        body->parts[index] =
            (Part){.from = action->move.from, .to = action->move.to, .line = action->line};
        return;
    }

    /* A call for one disk stands for a move, unless the size is so small that it may be n - 1. */
    const Call *call = &action->call;
    bool is_a_move = call_disks(call) == 1 && size >= TELLING_SIZE - 1;
    body->order[index] = is_a_move ? 'm' : 'c';
    body->parts[index] = (Part){.disks = call_disks(call),
                                .from = call_peg(call, HANOI_FROM),
                                .to = call_peg(call, HANOI_TO),
                                .aux = call_peg(call, HANOI_AUX),
                                .line = action->line};
}

static Body body_of(Program *program, int size)
{
    Machine *machine = program->machine;
    Call call = call_with_disks(program->root, size);
    machine->budget.steps_left = MAX_SETUP_STEPS;
    Body body = {.return_line = follow_call(machine, &call)};

    for (guint i = 0; i < machine->actions->len && strlen(body.order) < MOST_PARTS; i++) {
        const Action *action = action_at(machine, i);
        bool is_move = action->kind == ACTION_MOVE && action->form == program->form;
        if (is_move || is_call_in_form(action, program->form) || action->kind == ACTION_REBIND)
            add_part(&body, action, size);
        if (action->kind == ACTION_REBIND)
            break;
    }

    g_array_set_size(machine->actions, 0);
    return body;
}

static bool has_order(const Body *body, const char *order)
{
    return strcmp(body->order, order) == 0;
}

static bool has_call(const Body *body)
{
    return strchr(body->order, 'c') != NULL;
}

/* NULL if it has none. */
static const Part *first_move(const Body *body)
{
    const char *move = strchr(body->order, 'm');
    return move != NULL ? &body->parts[move - body->order] : NULL;
}

static bool goes(const Part *part, HanoiPeg from, HanoiPeg to)
{
    return part->from == from && part->to == to;
}

static bool call_goes(const Part *call, HanoiPeg from, HanoiPeg to)
{
    return goes(call, from, to) && (call->aux == HANOI_NO_PEG || call->aux == third_peg(from, to));
}

/* ---- A run that ends ---- */

/* For a body that has a call, a move and a call. */
static Diagnosis check_arguments(const Body *body, int size, HanoiPeg from, HanoiPeg to)
{
    const Part *first = &body->parts[0];
    const Part *move = &body->parts[1];
    const Part *second = &body->parts[2];
    if (first->disks != size - 1)
        return (Diagnosis){MISTAKE_CALL_SIZE, first->line};
    if (second->disks != size - 1)
        return (Diagnosis){MISTAKE_CALL_SIZE, second->line};

    HanoiPeg aux = third_peg(from, to);
    bool first_is_right = call_goes(first, from, aux);
    bool second_is_right = call_goes(second, aux, to);
    if (!goes(move, from, to)) {
        if (first_is_right && second_is_right)
            return (Diagnosis){MISTAKE_MOVE_ROLES, move->line};
        return NOTHING_FOUND;
    }

    if (!first_is_right && !second_is_right)
        return (Diagnosis){MISTAKE_BOTH_CALLS_ROLES, first->line};
    if (!first_is_right)
        return (Diagnosis){MISTAKE_FIRST_CALL_ROLES, first->line};
    if (!second_is_right)
        return (Diagnosis){MISTAKE_SECOND_CALL_ROLES, second->line};
    return NOTHING_FOUND;
}

static Diagnosis check_body(const Body *body, int size, HanoiPeg from, HanoiPeg to)
{
    if (has_order(body, "cmc"))
        return check_arguments(body, size, from, to);
    if (has_order(body, "cc"))
        return (Diagnosis){MISTAKE_MISSING_MOVE, body->parts[1].line};

    const Part *move = first_move(body);
    if (move == NULL)
        return NOTHING_FOUND;
    if (has_order(body, "mcc") || has_order(body, "ccm"))
        return (Diagnosis){MISTAKE_MOVE_ORDER, move->line};
    if (has_order(body, "cm") || has_order(body, "mc"))
        return (Diagnosis){MISTAKE_MISSING_CALL, move->line};
    return NOTHING_FOUND;
}

static Diagnosis check_base_case(Program *program, const Trace *failed, HanoiPeg from, HanoiPeg to)
{
    Body base = body_of(program, 1);
    if (trace_puzzle(failed)->disks == 1 && failed->root->total[UNIT_MOVES] == 0)
        return (Diagnosis){MISTAKE_BASE_CASE_NO_MOVE, base.return_line};
    if (has_order(&base, "m") && !goes(&base.parts[0], from, to))
        return (Diagnosis){MISTAKE_MOVE_ROLES, base.parts[0].line};
    if (!has_call(&base))
        return NOTHING_FOUND;

    Body empty = body_of(program, 0);
    const Part *move = first_move(&empty);
    if (move == NULL)
        return NOTHING_FOUND;
    return (Diagnosis){MISTAKE_BASE_CASE_TOO_LATE, move->line};
}

static bool repeats_a_peg(const Call *call)
{
    bool is_seen[HANOI_MAX_PEGS] = {false};
    for (int i = 0; i < call->solver->parameter_count; i++) {
        if (!is_peg_parameter(call->solver, i))
            continue;
        if (is_seen[call->arguments[i]])
            return true;
        is_seen[call->arguments[i]] = true;
    }
    return false;
}

typedef struct {
    const UserSolver *solver;
    int line; /* of the first recursive call that is given constants for pegs; or 0 */
} ConstantPegs;

static bool note_constant_pegs(const Syntax *call, void *context)
{
    ConstantPegs *found = context;
    const UserSolver *solver = found->solver;
    if (found->line > 0 || !is_call_of(call, solver->function->text))
        return true;

    for (int i = 1; i < MIN(call->count, solver->parameter_count); i++) {
        SyntaxKind kind = call->parts[i]->kind;
        if (is_peg_parameter(solver, i) && (kind == SYNTAX_INTEGER || kind == SYNTAX_STRING))
            found->line = call->line;
    }
    return true;
}

/* hanoi(n - 1, 'A', 'C', 'B') is right in the first call, which is all that check_body sees. */
static int line_with_constant_pegs(const UserSolver *solver)
{
    ConstantPegs found = {.solver = solver};
    syntax_visit(solver->function, note_constant_pegs, &found);
    return found.line;
}

static Diagnosis diagnose_wrong_run(Program *program, const Trace *failed)
{
    const Syntax *early = find_early_return(program->root.solver->function);
    if (early != NULL)
        return (Diagnosis){MISTAKE_EARLY_RETURN, early->line};
    if (repeats_a_peg(&program->root))
        return (Diagnosis){MISTAKE_REPEATED_PEG, program->outline.first_call_line};

    /* We know what a body has to be only for the classic puzzle. */
    const Puzzle *puzzle = trace_puzzle(failed);
    if (!puzzle_has_usual_rules(puzzle))
        return NOTHING_FOUND;

    HanoiPeg from = call_peg(&program->root, HANOI_FROM);
    HanoiPeg to = call_peg(&program->root, HANOI_TO);
    int size = MAX(puzzle->disks, TELLING_SIZE);
    Body body = body_of(program, size);
    Diagnosis in_body = check_body(&body, size, from, to);
    Diagnosis in_base = check_base_case(program, failed, from, to);
    if (in_body.mistake == NO_MISTAKE && in_base.mistake == NO_MISTAKE)
        return (Diagnosis){NO_MISTAKE, line_with_constant_pegs(program->root.solver)};

    /* One disk fails in the base case, unless there is no move anywhere. */
    bool base_fails_first = in_base.mistake != NO_MISTAKE && puzzle->disks == 1 &&
                            in_body.mistake != MISTAKE_MISSING_MOVE;
    return in_body.mistake == NO_MISTAKE || base_fails_first ? in_base : in_body;
}

/* ---- A run that does not ---- */

static Diagnosis diagnose_endless_run(Program *program, const Trace *failed)
{
    if (failed->endless_loop_line > 0)
        return (Diagnosis){MISTAKE_NO_PROGRESS, failed->endless_loop_line};

    int disks = trace_puzzle(failed)->disks;
    int size = disks > 1 ? disks : TELLING_SIZE;
    Body body = body_of(program, size);
    for (int i = 0; body.order[i] != '\0'; i++)
        if (body.order[i] == 'c' && body.parts[i].disks >= size)
            return (Diagnosis){MISTAKE_NO_PROGRESS, body.parts[i].line};
    if (!has_call(&body))
        return NOTHING_FOUND;

    Body base = body_of(program, 1);
    bool base_lacks_return = base.order[0] == 'm' && body.order[0] == 'c';
    if (base_lacks_return)
        return (Diagnosis){MISTAKE_NO_BASE_CASE, base.parts[0].line};
    return (Diagnosis){MISTAKE_NO_BASE_CASE, program->root.solver->function->line};
}

Mistake program_mistake(Program *program, const Trace *failed, int *line)
{
    Diagnosis diagnosis;
    if (trace_is_endless(failed)) {
        diagnosis = diagnose_endless_run(program, failed);
    } else {
        diagnosis = diagnose_wrong_run(program, failed);
        if (diagnosis.line == 0 && diagnosis.mistake == NO_MISTAKE &&
            trace_fault(failed) == FAULT_NOT_ON_TOP)
            diagnosis.mistake = MISTAKE_DISK_LABEL;
    }

    *line = diagnosis.line;
    return diagnosis.mistake;
}
