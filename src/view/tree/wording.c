/* Picks the messages for a tree's numbers, its gap and its failure. */
#include "view/tree/wording.h"

#include "explain/runaway.h"
#include "hanoi/explain/explain.h"

const char *item_number_text(const Narrator *narrator, const Item *item, Numbering numbering)
{
    static const Message messages[] = {[NUMBER_CALLS] = MSG_TREE_CALL_NUMBER,
                                       [NUMBER_MOVES] = MSG_TREE_MOVE_NUMBER,
                                       [NUMBER_RETURNS] = MSG_TREE_RETURN_NUMBER};
    if (item->number == 0)
        return "";

    const char *number = pool_brief_count(narrator->pool, item->number);
    return SAY(narrator->pool, messages[numbering], TEXT("number", number));
}

const char *gap_text(const Narrator *narrator, const Tree *tree)
{
    Message message = MSG_TREE_GAP;
    if (!trace_has_pegs(narrator->trace))
        message = tree_is_merged(tree) ? MSG_TREE_GAP_DISTINCT : MSG_TREE_GAP_CALLS;
    return SAY(narrator->pool, message, NUMBER("calls", tree->hidden_calls));
}

const char *prints_text(TextPool *pool, const Item *bundle)
{
    return SAY(pool, MSG_TREE_PRINTS, COUNT("count", node_prints(bundle->event->callee)));
}

Message repeat_key(const Trace *trace)
{
    return trace->calls_unless_kept > 0 ? MSG_KEY_LOOKED_UP : MSG_KEY_DONE_BEFORE;
}

const char *failure_text(const Narrator *narrator)
{
    const Trace *trace = narrator->trace;
    if (!trace_has_pegs(trace))
        return explain_runaway(narrator->pool, trace);
    if (trace_fault(trace) != FAULT_NONE) {
        const char *step = pool_brief_count(narrator->pool, trace->root->total[UNIT_STEPS]);
        return SAY(narrator->pool, MSG_PICTURE_FAULT, TEXT("step", step));
    }

    if (trace_outcome(trace) == HANOI_SOLVED)
        return "";
    return explain_outcome(narrator);
}
