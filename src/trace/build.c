/* Making and freeing a trace and its nodes. */
#include "trace/build.h"

#include "base/text.h"
#include "messages/error.h"

static Trace *new_empty_trace(char **listing, FrameStore *frames)
{
    Trace *trace = g_new0(Trace, 1);
    trace->listing = listing;
    trace->listing_lines = (int)g_strv_length(listing);
    trace->first_line = 1;
    trace->last_line = trace->listing_lines;

    trace->holders = 1;
    trace->frames = frames;
    trace->nodes = g_ptr_array_new();
    trace->blocks = g_ptr_array_new_with_free_func(g_free);
    return trace;
}

static char **split_listing(const char *listing)
{
    g_autoptr(GString) text = g_string_new(listing);
    g_string_replace(text, "\r\n", "\n", 0);
    g_string_replace(text, "\t", "    ", 0);

    char **lines = g_strsplit(g_strchomp(text->str), "\n", -1);
    for (char **line = lines; *line != NULL; line++) {
        g_autofree char *raw = *line;
        *line = text_make_printable(raw);
    }
    return lines;
}

Trace *trace_new(const char *listing)
{
    return new_empty_trace(split_listing(listing), frame_store_new());
}

Trace *trace_new_like(const Trace *other)
{
    Trace *trace = new_empty_trace(g_strdupv(other->listing), frame_store_share(other->frames));
    trace->language = other->language;
    trace->runaway = other->runaway;
    trace->runaway_message = other->runaway_message;
    trace->endless_loop_line = other->endless_loop_line;
    return trace;
}

Trace *trace_share(Trace *trace)
{
    trace->holders++;
    return trace;
}

void trace_free(Trace *trace)
{
    if (trace == NULL)
        return;
    trace->holders--;
    if (trace->holders > 0)
        return;

    g_ptr_array_unref(trace->blocks);
    g_ptr_array_unref(trace->nodes);
    frame_store_release(trace->frames);
    g_strfreev(trace->listing);
    g_free(trace);
}

static void *adopt(Trace *trace, void *block, size_t size)
{
    enum { OVERHEAD = 24 }; /* malloc's own, and our pointer to the block */
    g_ptr_array_add(trace->blocks, block);
    trace->block_bytes += size + OVERHEAD;
    return block;
}

void *trace_allocate(Trace *trace, size_t size)
{
    return adopt(trace, g_malloc0(size), size);
}

Node *trace_begin_node(Trace *trace, const Frame *frame)
{
    Node *node = trace_allocate(trace, sizeof *node);
    node->frame = frame;
    node->events = g_new(Event, 1); /* never NULL, to which C lets us add nothing, not even 0 */
    return node;
}

Event *trace_add_event(Trace *trace, Node *node, Event event)
{
    /* The room doubles each time, so it is full whenever the count is a power of two. */
    int count = node->event_count;
    if (count > 0 && __builtin_popcount((unsigned)count) == 1)
        node->events = g_renew(Event, node->events, 2 * (size_t)count);

    event.id = trace->event_count++;
    node->events[count] = event;
    node->event_count++;
    return &node->events[count];
}

void trace_end_node(Trace *trace, Node *node)
{
    node->total[UNIT_CALLS] = 1;
    node->total[UNIT_STEPS] = node->is_cut ? 1 : 2; /* its call, and its return */
    node->depth = 1;

    for (int i = 0; i < node->event_count; i++) {
        const Event *event = &node->events[i];
        for (Unit unit = UNIT_STEPS; unit <= UNIT_CALLS; unit++)
            node->total[unit] = count_add(node->total[unit], event_total(event, unit));
        if (event->kind == STEP_CALL)
            node->depth = MAX(node->depth, event->callee->depth + 1);
    }

    node->id = trace_node_count(trace);
    g_ptr_array_add(trace->nodes, node);

    /* Its events have stopped growing, so they can give back their spare room. */
    size_t size = (size_t)MAX(1, node->event_count) * sizeof(Event);
    node->events = adopt(trace, g_realloc(node->events, size), size);
}

bool trace_complete(Trace *trace, HanoiError *error)
{
    if (trace->root->total[UNIT_STEPS] == COUNT_MAX)
        return FAIL(error, MSG_TOO_MANY_STEPS);

    trace->outside = (Node){.events = trace_allocate(trace, sizeof(Event)), .is_cut = true};
    trace_add_event(trace, &trace->outside, (Event){.kind = STEP_CALL, .callee = trace->root});
    return true;
}
