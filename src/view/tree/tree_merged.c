/* The tree with each distinct call once, and how often it runs. */
#include "view/tree/tree.h"

enum { HEAD_LEVELS = 3, TAIL_LEVELS = 3, MOST_LEVELS = 8 };

typedef struct {
    Count runs;
    Count first_step;
    int level; /* the least depth at which it runs; 0 if it never does */
    int row;   /* the greatest, which is where it must be drawn for all edges to point down */
    int item;
} Visit;

typedef struct {
    const Trace *trace;
    Tree *tree;
    Visit *nodes, *frames; /* by id */
    int levels;
    int gap; /* its item, or 0 */
} Merger;

static void add_visit(Visit *total, Visit more)
{
    bool is_first = total->runs == 0;
    total->runs += more.runs;
    total->first_step = is_first ? more.first_step : MIN(total->first_step, more.first_step);
    total->row = MAX(total->row, more.row);
    total->level = is_first ? more.level : MIN(total->level, more.level);
}

static void visit_callees(Merger *merger, const Node *node)
{
    Visit visit = merger->nodes[node->id];
    Count step = visit.first_step + 1;
    for (const Event *event = node->events; event < node->events + node->event_count; event++) {
        if (event->kind == STEP_CALL)
            add_visit(&merger->nodes[event->callee->id], (Visit){.runs = visit.runs,
                                                                 .first_step = step,
                                                                 .level = visit.level + 1,
                                                                 .row = visit.row + 1});
        step += event_total(event, UNIT_STEPS);
    }
}

/* Callers have higher ids than their callees, so each node is complete before it is passed on. */
static void visit_all(Merger *merger, Count root_call)
{
    Cursor *cursor = cursor_new(merger->trace);
    cursor_seek(cursor, UNIT_CALLS, MAX(root_call, 1));
    const Node *root = cursor_level(cursor)->node;
    merger->nodes[root->id] =
        (Visit){.runs = 1, .first_step = cursor->done[UNIT_STEPS], .level = 1, .row = 1};
    cursor_free(cursor);

    for (int id = root->id; id >= 0; id--) {
        const Node *node = trace_node(merger->trace, id);
        if (merger->nodes[id].runs == 0)
            continue;
        visit_callees(merger, node);
        add_visit(&merger->frames[node->frame->id], merger->nodes[id]);
    }
    for (int id = 0; id < trace_frame_count(merger->trace); id++)
        merger->levels = MAX(merger->levels, merger->frames[id].row);
}

static int add_item(Merger *merger, Item item)
{
    g_array_append_val(merger->tree->items, item);
    return tree_size(merger->tree) - 1;
}

static void add_call(Merger *merger, const TreeOptions *options, const Frame *frame)
{
    Visit *visit = &merger->frames[frame->id];
    Tree *tree = merger->tree;
    if (options->depth > 0 && visit->level > options->depth) {
        tree->is_folded = true;
    } else if (merger->gap != 0 && visit->row > HEAD_LEVELS &&
               visit->row <= merger->levels - TAIL_LEVELS) {
        visit->item = merger->gap;
        tree->hidden_calls++;
    } else {
        bool is_blank = options->blank_from > 0 && visit->level >= options->blank_from;
        visit->item = add_item(merger, (Item){.kind = ITEM_CALL,
                                              .row = visit->row - 1,
                                              .is_blank = is_blank,
                                              .frame = frame,
                                              .first_step = visit->first_step,
                                              .runs = visit->runs});
        tree->calls++;
    }
}

static void add_links(Merger *merger, const Node *node, GHashTable *linked)
{
    for (const Event *event = node->events; event < node->events + node->event_count; event++) {
        if (event->kind != STEP_CALL)
            continue;
        Link link = {merger->frames[node->frame->id].item,
                     merger->frames[event->callee->frame->id].item, event};
        if (link.caller == merger->gap || link.callee == merger->gap)
            link.event = NULL;
        if (link.caller == 0 || link.callee == 0 || (!link.event && link.caller == link.callee))
            continue;
        int line = link.event != NULL ? event->line : 0;
        if (g_hash_table_add(linked, g_strdup_printf("%d %d %d", link.caller, link.callee, line)))
            g_array_append_val(merger->tree->links, link);
    }
}

static int by_first_step(const void *a, const void *b, void *visits)
{
    Count first = ((const Visit *)visits)[(*(const Frame *const *)a)->id].first_step;
    Count second = ((const Visit *)visits)[(*(const Frame *const *)b)->id].first_step;
    return (first > second) - (first < second);
}

static void add_calls_and_links(Merger *merger, const TreeOptions *options)
{
    const Trace *trace = merger->trace;
    g_autoptr(GHashTable) linked = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) frames = g_ptr_array_new();
    for (int id = 0; id < trace_node_count(trace); id++) {
        const Frame *frame = trace_node(trace, id)->frame;
        if (merger->nodes[id].runs > 0 &&
            merger->nodes[id].first_step == merger->frames[frame->id].first_step)
            g_ptr_array_add(frames, (void *)frame);
    }
    g_ptr_array_sort_with_data(frames, by_first_step, merger->frames);
    for (guint i = 0; i < frames->len; i++)
        add_call(merger, options, frames->pdata[i]);
    for (int id = trace_node_count(trace) - 1; id >= 0; id--)
        if (merger->nodes[id].runs > 0)
            add_links(merger, trace_node(trace, id), linked);
}

Tree *tree_new_merged(const Trace *trace, const TreeOptions *options)
{
    Merger merger = {.trace = trace,
                     .tree = g_new0(Tree, 1),
                     .nodes = g_new0(Visit, (size_t)trace_node_count(trace)),
                     .frames = g_new0(Visit, (size_t)trace_frame_count(trace))};
    merger.tree->items = g_array_new(FALSE, FALSE, sizeof(Item));
    merger.tree->links = g_array_new(FALSE, FALSE, sizeof(Link));
    add_item(&merger, (Item){.kind = ITEM_OUTSIDE});

    visit_all(&merger, options->root);
    if (options->depth == FOLD_TO_FIT && merger.levels > MOST_LEVELS)
        merger.gap = add_item(&merger, (Item){.kind = ITEM_GAP});
    add_calls_and_links(&merger, options);
    merger.tree->rows = merger.levels;
    g_free(merger.nodes);
    g_free(merger.frames);
    return merger.tree;
}
