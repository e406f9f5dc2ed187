/* Names a failed run's mistake, by setting one call's deeds beside what they have to be. */
#include <string.h>

#include "hanoi/reader/machine/body.h"
#include "hanoi/reader/program.h"

typedef struct {
    Mistake mistake;
    int line;
} Finding;

enum { MOST_PARTS = 3, TELLING_SIZE = 5 /* at which n - 1, n - 2 and 1 all differ */ };

/* A call's moves and calls: c for a call or a rebind, and m for a move. */
typedef struct {
    char order[MOST_PARTS + 2];
    Move parts[MOST_PARTS + 1]; /* disk is a call's size */
    HanoiPeg spare[MOST_PARTS + 1];
    int lines[MOST_PARTS + 1];
    int return_line;
} Body;

static void add_part(Body *body, const Deed *deed, int size)
{
    size_t count = strlen(body->order);
    const Call *call = &deed->call;
    body->order[count] = 'm';
    body->lines[count] = deed->line;
    body->parts[count] = deed->move;
    if (deed->kind == DEED_MOVE)
        return;
    const int *slot = call->shape->role_slot;
    body->parts[count] =
        (Move){(int)call->slot[call->shape->size_slot] + call->shape->size_offset,
               (HanoiPeg)call->slot[slot[HANOI_FROM]], (HanoiPeg)call->slot[slot[HANOI_TO]]};
    body->spare[count] =
        slot[HANOI_AUX] >= 0 ? (HanoiPeg)call->slot[slot[HANOI_AUX]] : HANOI_NO_PEG;
    if (body->parts[count].disk != 1 || size <= 3) /* a call for one disk is a move */
        body->order[count] = 'c';
}

static Body body_of(Program *program, int size)
{
    Machine *m = program->machine;
    Call call = program->root;
    Body body = {0};
    call.slot[call.shape->size_slot] = size - call.shape->size_offset;
    m->steps_left = MAX_SETUP_STEPS;
    body.return_line = follow_call(m, &call);
    for (guint i = 0; i < m->deeds->len && strlen(body.order) <= MOST_PARTS; i++) {
        const Deed *deed = &g_array_index(m->deeds, Deed, i);
        bool is_returned = deed->channel == CHANNEL_RETURNED;
        if (deed->kind == DEED_REBIND ||
            (deed->kind == DEED_MOVE && deed->channel == program->channel) ||
            (deed->kind == DEED_CALL && is_returned == (program->channel == CHANNEL_RETURNED)))
            add_part(&body, deed, size);
        if (deed->kind == DEED_REBIND)
            break;
    }
    g_array_set_size(m->deeds, 0);
    return body;
}

static bool goes(Move move, HanoiPeg from, HanoiPeg to)
{
    return move.from == from && move.to == to;
}

static bool call_goes(const Body *body, int part, HanoiPeg from, HanoiPeg to)
{
    return goes(body->parts[part], from, to) &&
           (body->spare[part] == HANOI_NO_PEG || body->spare[part] == third_peg(from, to));
}

static Finding check_roles(const Body *body, int size, HanoiPeg from, HanoiPeg to)
{
    bool parks = call_goes(body, 0, from, third_peg(from, to));
    bool rejoins = call_goes(body, 2, third_peg(from, to), to);
    bool moves = goes(body->parts[1], from, to);
    if (body->parts[0].disk != size - 1 || body->parts[2].disk != size - 1)
        return (Finding){MISTAKE_CALL_SIZE, body->lines[body->parts[0].disk != size - 1 ? 0 : 2]};
    if (!moves)
        return (Finding){parks && rejoins ? MISTAKE_MOVE_ROLES : NO_MISTAKE, body->lines[1]};
    if (!parks)
        return (Finding){rejoins ? MISTAKE_FIRST_CALL_ROLES : MISTAKE_BOTH_CALLS_ROLES,
                         body->lines[0]};
    return (Finding){rejoins ? NO_MISTAKE : MISTAKE_SECOND_CALL_ROLES, body->lines[2]};
}

static Finding check_body(const Body *body, int size, HanoiPeg from, HanoiPeg to)
{
    const char *order = body->order;
    if (strcmp(order, "cmc") == 0)
        return check_roles(body, size, from, to);
    if (strcmp(order, "mcc") == 0 || strcmp(order, "ccm") == 0)
        return (Finding){MISTAKE_MOVE_ORDER, body->lines[*order == 'm' ? 0 : 2]};
    if (strcmp(order, "cc") == 0)
        return (Finding){MISTAKE_MISSING_MOVE, body->lines[1]};
    if (strcmp(order, "cm") == 0 || strcmp(order, "mc") == 0)
        return (Finding){MISTAKE_MISSING_CALL, body->lines[*order == 'm' ? 0 : 1]};
    return (Finding){0};
}

static Finding check_base(Program *program, const Trace *failed, HanoiPeg from, HanoiPeg to)
{
    Body base = body_of(program, 1);
    if (trace_puzzle(failed)->disks == 1 && failed->root->total[UNIT_MOVES] == 0)
        return (Finding){MISTAKE_BASE_CASE_NO_MOVE, base.return_line};
    if (strcmp(base.order, "m") == 0 && !goes(base.parts[0], from, to))
        return (Finding){MISTAKE_MOVE_ROLES, base.lines[0]};
    Body empty = strchr(base.order, 'c') != NULL ? body_of(program, 0) : (Body){0};
    const char *move = strchr(empty.order, 'm');
    return move != NULL ? (Finding){MISTAKE_BASE_CASE_TOO_LATE, empty.lines[move - empty.order]}
                        : (Finding){0};
}

static Finding check_progress(Program *program, const Trace *failed)
{
    int size = trace_puzzle(failed)->disks > 1 ? trace_puzzle(failed)->disks : TELLING_SIZE;
    Body body = body_of(program, size);
    if (failed->endless_loop_line > 0)
        return (Finding){MISTAKE_NO_PROGRESS, failed->endless_loop_line};
    for (int part = 0; body.order[part] != '\0'; part++)
        if (body.order[part] == 'c' && body.parts[part].disk >= size)
            return (Finding){MISTAKE_NO_PROGRESS, body.lines[part]};
    Body base = body_of(program, 1);
    bool lacks_return = base.order[0] == 'm' && body.order[0] == 'c';
    return (Finding){strchr(body.order, 'c') != NULL ? MISTAKE_NO_BASE_CASE : NO_MISTAKE,
                     lacks_return ? base.lines[0] : program->root.shape->function->line};
}

static bool repeats_a_peg(const Program *program)
{
    const Call *root = &program->root;
    unsigned seen = 0;
    for (int slot = 0; slot < root->shape->slots; slot++) {
        if (root->shape->kind[slot] == SLOT_PEG && (seen >> root->slot[slot] & 1U) != 0)
            return true;
        seen |= root->shape->kind[slot] == SLOT_PEG ? 1U << root->slot[slot] : 0;
    }
    return false;
}

typedef struct {
    const char *solver;
    const Syntax *found;
} ReturnSearch;

static bool note_early_return(const Syntax *syntax, void *context)
{
    ReturnSearch *search = context;
    const Syntax *first_return = NULL;
    for (int i = 0; syntax->kind == SYNTAX_BLOCK && i < syntax->count; i++) {
        const Syntax *statement = syntax->parts[i];
        if (first_return != NULL && holds_call_of(statement, search->solver))
            search->found = first_return;
        if (first_return == NULL && statement != NULL && statement->kind == SYNTAX_RETURN)
            first_return = statement;
    }
    return search->found == NULL;
}

const Syntax *early_return(const Program *program)
{
    const Syntax *solver = program->root.shape->function;
    ReturnSearch search = {.solver = solver->text};
    syntax_visit(solver, note_early_return, &search);
    return search.found;
}

Mistake program_mistake(Program *program, const Trace *failed, int *line)
{
    const Shape *shape = program->root.shape;
    HanoiPeg from = (HanoiPeg)program->root.slot[shape->role_slot[HANOI_FROM]];
    HanoiPeg to = (HanoiPeg)program->root.slot[shape->role_slot[HANOI_TO]];
    int size = MAX(trace_puzzle(failed)->disks, TELLING_SIZE);
    Finding finding = {0};
    if (trace_is_endless(failed)) {
        finding = check_progress(program, failed);
    } else if (early_return(program) != NULL) {
        finding = (Finding){MISTAKE_EARLY_RETURN, early_return(program)->line};
    } else if (repeats_a_peg(program)) {
        finding = (Finding){MISTAKE_REPEATED_PEG, program->outline.first_call_line};
    } else if (from != to && trace_puzzle(failed)->pegs == MIN_PEGS &&
               !puzzle_has_special_rules(trace_puzzle(failed))) {
        Body body = body_of(program, size);
        Finding in_base = check_base(program, failed, from, to);
        finding = check_body(&body, size, from, to);
        finding = finding.mistake == NO_MISTAKE ||
                          (in_base.mistake != NO_MISTAKE && trace_puzzle(failed)->disks == 1 &&
                           strcmp(body.order, "cc") != 0)
                      ? in_base
                      : finding;
    }
    if (finding.mistake == NO_MISTAKE && trace_fault(failed) == FAULT_NOT_ON_TOP &&
        !trace_is_endless(failed))
        finding = (Finding){MISTAKE_DISK_LABEL, 0};
    *line = finding.mistake != NO_MISTAKE ? finding.line : 0;
    return finding.mistake;
}
