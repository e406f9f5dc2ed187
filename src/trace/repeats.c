/* Equal calls have the same Frame, so repeats are found by its id. */
#include "trace/repeats.h"

#include <assert.h>

#include "trace/build.h"

static bool does_more_than_call(const Node *node)
{
    for (int i = 0; i < node->event_count; i++)
        if (node->events[i].kind == STEP_PRINT || node->events[i].kind == STEP_MOVE)
            return true;
    return false;
}

/* earlier is a call with the same arguments, or NULL. Results are stored once, like frames. */
static Keeping keeping_of(const Node *node, const Node *earlier)
{
    if (node->is_cut || node->throws)
        return RESULTS_UNFINISHED;
    if (does_more_than_call(node))
        return RESULTS_WITH_PRINT;
    if (node->result == NULL)
        return RESULTS_NONE;
    if (earlier != NULL && (earlier->result != node->result || earlier->detail != node->detail))
        return RESULTS_DIFFER;
    return RESULTS_CAN_BE_KEPT;
}

Keeping trace_keeping(const Trace *trace, const Node **example)
{
    const Node **by_frame = g_new0(const Node *, (size_t)trace_frame_count(trace));
    Keeping keeping = RESULTS_CAN_BE_KEPT;
    for (int id = 0; id < trace_node_count(trace) && keeping == RESULTS_CAN_BE_KEPT; id++) {
        const Node *node = trace_node(trace, id);
        keeping = keeping_of(node, by_frame[node->frame->id]);
        if (keeping != RESULTS_CAN_BE_KEPT && example != NULL)
            *example = node;
        by_frame[node->frame->id] = node;
    }

    g_free((void *)by_frame);
    return keeping;
}

static int more_frequent_first(const void *a, const void *b)
{
    Count first = ((const Repeat *)a)->times;
    Count second = ((const Repeat *)b)->times;
    if (first == second)
        return 0;
    return first > second ? -1 : 1;
}

GArray *trace_repeated_calls(const Trace *trace)
{
    g_autofree Count *runs = trace_node_runs(trace);
    Repeat *by_frame = g_new0(Repeat, (size_t)trace_frame_count(trace));
    for (int id = 0; id < trace_node_count(trace); id++) {
        const Frame *frame = trace_node(trace, id)->frame;
        by_frame[frame->id].frame = frame;
        by_frame[frame->id].times += runs[id];
    }

    GArray *repeats = g_array_new(FALSE, FALSE, sizeof(Repeat));
    for (int id = 0; id < trace_frame_count(trace); id++)
        if (by_frame[id].times > 1)
            g_array_append_val(repeats, by_frame[id]);
    g_free(by_frame);

    g_array_sort(repeats, more_frequent_first);
    return repeats;
}

typedef struct {
    Trace *kept;
    bool *is_known; /* by frame: its result has been worked out */
} Rerun;

static const Node *rerun_call(Rerun *rerun, const Node *original)
{
    Node *node = trace_begin_node(rerun->kept, original->frame);
    node->result = original->result;
    node->detail = original->detail;
    node->is_remembered = rerun->is_known[original->frame->id];

    /* A result that is looked up comes back before the body has begun. */
    if (node->is_remembered) {
        node->return_line = original->frame->function->line;
    } else {
        node->return_line = original->return_line;
        for (int i = 0; i < original->event_count; i++) {
            Event event = original->events[i];
            if (event.kind == STEP_CALL)
                event.callee = rerun_call(rerun, event.callee);
            trace_add_event(rerun->kept, node, event);
        }
    }

    rerun->is_known[original->frame->id] = true;
    trace_end_node(rerun->kept, node);
    return node;
}

Trace *trace_with_results_kept(const Trace *trace)
{
    assert(trace_keeping(trace, NULL) == RESULTS_CAN_BE_KEPT);
    bool *is_known = g_new0(bool, (size_t)trace_frame_count(trace));
    Rerun rerun = {trace_new_like(trace), is_known};

    Trace *kept = rerun.kept;
    kept->first_line = trace->first_line;
    kept->last_line = trace->last_line;
    kept->calls_unless_kept = trace->root->total[UNIT_CALLS];
    kept->root = rerun_call(&rerun, trace->root);
    g_free(is_known);

    trace_complete(kept, NULL); /* it has no more steps than the original, so it cannot fail */
    return kept;
}
