#include "hanoi/check/witness.h"

enum { STAND_IN_SIZE = 5 };

static CallerOrder order_caller(const Requirement *requirement, const Reading *reading)
{
    CallerOrder order = {0};
    feed_pegs(requirement, order.pegs);
    if (reading->program == NULL)
        return order;

    const Outline *outline = program_outline(reading->program);
    order.solver = outline->function;
    order.moves_in_lists = outline->moves_in_lists;
    order.returns_moves = outline->returns_moves;

    /* Such a solver works out its spare peg, which only these numbers allow. */
    if (g_ascii_isdigit(*outline->names[0])) {
        order.pegs[HANOI_FROM] = outline->names[outline->from];
        order.pegs[HANOI_TO] = outline->names[outline->to];
        order.pegs[HANOI_AUX] = outline->names[third_peg(outline->from, outline->to)];
    }
    return order;
}

/* A bare function may count on a caller that we cannot imitate, such as one that fills its pegs. */
static bool blames_caller(const Caller *caller, const Evidence *evidence, const Reading *reading)
{
    const End *end = &evidence->end;
    if (evidence_is_clean(evidence))
        return false;
    if (evidence->sight != SAW_BAD_END)
        return !caller->knows_roles && reading->program != NULL;

    bool is_ours = end->line == caller->line || end->line <= caller->lines_before;
    if (end->kind == ENDED_UNBUILT || end->is_about_a_name)
        return is_ours ||
               (reading->program != NULL && program_outline(reading->program)->calls_outside);
    if (end->kind == ENDED_CRASHED)
        return is_ours || !caller->passes_lists;
    return end->kind == ENDED_WANTING_INPUT;
}

static bool call_if_bare(TextPool *pool, Requirement *requirement, const Sources *sources,
                         const Reading *reading, Hints hints, Witness *witness)
{
    CallerOrder order = order_caller(requirement, reading);
    g_auto(Caller) caller = {0};
    if (!caller_add(sources_file(sources, 0)->text, sources->language, &order, &caller))
        return false;

    hints.has_caller = true;
    hints.passes_lists = caller.passes_lists;
    g_autoptr(Sources) whole = sources_with_text(sources, 0, caller.text);
    Evidence *evidence = &witness->evidence;
    *evidence = evidence_gather(pool, requirement, whole, hints);

    witness->is_bare = true;
    if (caller.function != NULL)
        witness->called = pool_printf(pool, "%s", caller.function);
    witness->doubts_caller = blames_caller(&caller, evidence, reading);
    if (evidence->end.file == 0)
        evidence->end.line = MAX(0, evidence->end.line - caller.lines_before);
    return true;
}

Witness witness_call(TextPool *pool, Requirement *requirement, const Sources *sources,
                     const Reading *reading)
{
    Witness witness = {0};
    Hints hints = {0};
    if (reading->program != NULL)
        hints.own_size = program_outline(reading->program)->own_size;
    if (verdict_passes(reading->row.kind))
        hints.right_run = &reading->trial.run;
    if (verdict_fails(reading->row.kind))
        hints.suspect_size = reading->row.disks;

    if (call_if_bare(pool, requirement, sources, reading, hints, &witness))
        return witness;

    g_autoptr(Sources) resized = NULL;
    if (hints.own_size > MOST_DISKS_RUN) {
        g_autofree char *text = program_resize(reading->program, STAND_IN_SIZE);
        resized = sources_with_text(sources, reading->file, text);
        witness.too_large_size = hints.own_size;
        hints.own_size = STAND_IN_SIZE;
        hints.was_resized = true;
    }
    witness.evidence =
        evidence_gather(pool, requirement, resized != NULL ? resized : sources, hints);
    return witness;
}
