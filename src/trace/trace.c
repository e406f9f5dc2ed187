/* Questions about a whole trace, answered from its nodes without walking its steps. */
#include "trace/trace.h"

#include <string.h>

int node_line_after(const Node *node, const Event *event)
{
    const Event *next = event + 1;
    if (next == node->events + node->event_count)
        return node->return_line;
    return next->line;
}

size_t trace_bytes(const Trace *trace)
{
    enum { BESIDE_A_FRAME = 160 }; /* its detail and its places in the store's tables */
    size_t bytes = trace->block_bytes;
    bytes += (size_t)trace_frame_count(trace) * (sizeof(Frame) + BESIDE_A_FRAME);
    for (int i = 0; i < trace->listing_lines; i++)
        bytes += sizeof(char *) + strlen(trace->listing[i]);
    return bytes;
}

Count *trace_node_runs(const Trace *trace)
{
    Count *runs = g_new0(Count, trace->nodes->len);
    runs[trace->root->id] = 1;

    /* Callers come after their callees, so going backward we meet every caller first. */
    for (int id = trace->root->id; id >= 0; id--) {
        const Node *node = trace_node(trace, id);
        for (int i = 0; i < node->event_count; i++)
            if (node->events[i].kind == STEP_CALL)
                runs[node->events[i].callee->id] += runs[id];
    }
    return runs;
}

int trace_distinct_calls(const Trace *trace)
{
    g_autoptr(GHashTable) frames = g_hash_table_new(NULL, NULL);
    for (int id = 0; id < trace_node_count(trace); id++)
        g_hash_table_add(frames, (void *)trace_node(trace, id)->frame);

    return (int)g_hash_table_size(frames);
}
