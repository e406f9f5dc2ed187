/* The names are only compared with each other, so they are in no language. */
#include "course/questions/facts.h"

const char *fact_of_call(const Narrator *narrator, const Event *call)
{
    const Frame *caller = call->frame;
    if (caller == NULL)
        return NULL; /* the first call is in every prompt */
    if (!trace_has_pegs(narrator->trace))
        return CONCAT(narrator->pool, call_text(narrator->pool, caller), " calls ",
                      call_text(narrator->pool, call->callee->frame));

    g_autoptr(GPtrArray) pegs = g_ptr_array_new();
    for (int role = 0; role < PEG_ROLES; role++) {
        HanoiPeg peg = frame_roles(caller)->peg[role];
        if (peg != HANOI_NO_PEG)
            strings_add(pegs, phrase_peg_name(narrator, peg));
    }

    return pool_printf(narrator->pool, "%s(%s) line %d", caller->function->name,
                       pool_join(narrator->pool, ",", pegs), call->line);
}

const char *fact_of_result(TextPool *pool, const Node *node)
{
    return CONCAT(pool, call_text(pool, node->frame), " result");
}

const char *fact_of_totals(const Narrator *narrator, const Node *node)
{
    if (trace_has_pegs(narrator->trace))
        return NULL;
    return CONCAT(narrator->pool, call_text(narrator->pool, node->frame), " totals");
}

const char *fact_of_move(const Narrator *narrator, Count move)
{
    const char *first_call = phrase_call(narrator, narrator->trace->root->frame, CALL_NAMED);
    return pool_printf(narrator->pool, "%s move %s", first_call, pool_count(narrator->pool, move));
}
