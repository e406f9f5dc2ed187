/* Sums up how a program was read, for the other folders. */
#include "hanoi/reader/outline.h"

#include <float.h>

#include "hanoi/reader/peg_names.h"
#include "hanoi/reader/setup.h"

static void outline_first_call(Program *program)
{
    const Setup *setup = &program->machine->setup;
    Outline *outline = &program->outline;
    if (setup->bare_scanf != NULL)
        outline->bare_scanf_line = setup->bare_scanf->line;
    if (setup->first_call == NULL)
        return;

    const Syntax *size = setup->first_arguments[program->root.solver->size_index];
    outline->first_call_line = setup->first_call->line;
    outline->is_reached = setup->functions_tried == 0;
    outline->is_given_one_less = is_one_less(size);
    if (has_kind(setup->size_origin, SYNTAX_INTEGER))
        outline->own_size = (int)CLAMP(setup->size_origin->number, 0, HANOI_MAX_DISKS);
}

/* As against names or numbers by which it looks its lists up. */
static bool pegs_are_lists(const Program *program)
{
    const UserSolver *solver = program->root.solver;
    const Syntax *from = solver->parameters[solver->role_index[HANOI_FROM]].syntax;
    if (from == NULL || from->type.kind != TYPE_ANY)
        return false;

    g_autofree char *name = g_regex_escape_string(from->text, -1);
    g_autofree char *as_key = g_strdup_printf("(\\[|get\\()\\s*%s\\b", name);
    return !g_regex_match_simple(as_key, program->tree->text, 0, 0);
}

static void outline_moves(Program *program)
{
    static const Message descriptions[FORM_COUNT] = {
        [FORM_PRINTED] = MSG_CODE_MOVES_PRINTED,
        [FORM_POP_PUSH] = MSG_CODE_MOVES_STACKED,
        [FORM_RETURNED] = MSG_CODE_MOVES_RETURNED,
        [FORM_COLLECTED] = MSG_CODE_MOVES_KEPT,
        [FORM_PRINTED_LOOSELY] = MSG_CODE_MOVES_PRINTED,
        [FORM_EXTERNAL_CALL] = MSG_CODE_MOVES_HANDED,
        [FORM_HELPER_CALL] = MSG_CODE_MOVES_TRUSTED,
        [FORM_TARGET_ONLY] = MSG_CODE_MOVES_PLACED,
    };
    Outline *outline = &program->outline;
    MoveForm form = program->form;
    outline->moves_are = descriptions[form];
    outline->prints_moves = form == FORM_PRINTED;
    outline->moves_in_lists = form == FORM_POP_PUSH && pegs_are_lists(program);
    outline->returns_moves = form == FORM_RETURNED;
    outline->calls_outside = form == FORM_EXTERNAL_CALL;
    outline->trusts_piles = form == FORM_POP_PUSH && program->machine->findings.trusts_stacks;
    outline->gathers_moves = form == FORM_RETURNED || form == FORM_COLLECTED;
    if (outline->prints_moves)
        outline->odd_number_line = program->machine->findings.odd_number_line;
}

/* 0 if a count has no limit. */
static int counter_bits(const Program *program)
{
    if (program->tree->dialect == DIALECT_JAVASCRIPT)
        return program->form == FORM_RETURNED ? 0 : DBL_MANT_DIG;

    Type type = program->machine->findings.counter_type;
    if (type.kind != TYPE_INTEGER || type.bits == 0)
        return 0;
    return type.is_unsigned ? type.bits : type.bits - 1;
}

void fill_outline(Program *program)
{
    Outline *outline = &program->outline;
    outline->text = program->tree->text;
    outline->dialect = program->tree->dialect;
    outline->function = &program->root.solver->description;
    outline->last_line = program->root.solver->last_line;

    /* A first call that gives one peg twice is wrong, but the puzzle still needs a goal. */
    name_pegs(program);
    outline->from = program->order[program->from];
    outline->to = program->order[program->to];
    if (program->from == program->to)
        outline->to = (outline->from + 1) % outline->pegs;

    outline_first_call(program);
    outline_moves(program);
    outline->counter_bits = counter_bits(program);
    if (outline->counter_bits > 0)
        outline->counter = program->machine->findings.counter;
}
