/* Finds the calls of a tree that were worked out before, even inside a call that is folded away. */
#include "trace/repeats.h"
#include "view/tree/tree.h"

/* Zero stands for a step that is not known yet. */
static void keep_earlier(Count *earliest, Count step)
{
    if (*earliest == 0 || step < *earliest)
        *earliest = step;
}

/* By frame, the step at which a call with it first returns. The caller g_frees the array. */
static Count *first_returns(const Trace *trace)
{
    Count *starts = g_new0(Count, (size_t)trace_node_count(trace));
    Count *returns = g_new0(Count, (size_t)trace_frame_count(trace));
    starts[trace->root->id] = 1;

    /* Going backward, we meet all of a node's callers before the node. */
    for (int id = trace->root->id; id >= 0; id--) {
        const Node *node = trace_node(trace, id);
        if (starts[id] == 0)
            continue;

        Count step = starts[id] + 1;
        for (int i = 0; i < node->event_count; i++) {
            const Event *event = &node->events[i];
            if (event->kind == STEP_CALL)
                keep_earlier(&starts[event->callee->id], step);
            step += event_total(event, UNIT_STEPS);
        }
        keep_earlier(&returns[node->frame->id], step);
    }

    g_free(starts);
    return returns;
}

void tree_mark_repeats(Tree *tree, const Trace *trace, const TreeOptions *options)
{
    if (trace_has_pegs(trace) || tree_hides_results(options))
        return;
    if (trace_keeping(trace, NULL) != RESULTS_CAN_BE_KEPT)
        return;

    Count *returns = first_returns(trace);
    for (int i = 1; i < tree_size(tree); i++) {
        Item *item = tree_item(tree, i);
        item->is_repeat = item->kind == ITEM_CALL && returns[item->frame->id] < item->first_step;
        if (item->is_repeat)
            tree->has_repeats = true;
    }
    g_free(returns);
}
