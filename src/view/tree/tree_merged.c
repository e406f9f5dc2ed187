/* The tree with each distinct call once, and how often it runs. */
#include "explain/calls.h"
#include "messages/error.h"
#include "view/tree/tree.h"

/* Of a tree with more than MOST_LEVELS, only the head and the tail are drawn. */
enum { HEAD_LEVELS = 3, TAIL_LEVELS = 3, MOST_LEVELS = 8 };

/* All the runs of one call, taken together. */
typedef struct {
    Count runs;
    Count first_step;
    int least_depth;
    int greatest_depth; /* which is where it must be drawn for all edges to point down */
    int item;           /* 0 if it is not drawn */
} Tally;

typedef struct {
    const Trace *trace;
    const TreeOptions *options;
    Tree *tree;
    Tally *nodes, *frames; /* by id. Several nodes may have the same frame */
    const Node **examples; /* by frame, a call that shows what they all do; only without pegs */
    int gap;               /* its item, or 0 */
} Merger;

/* ---- Counting runs ---- */

static void add_to_tally(Tally *total, Tally more)
{
    if (total->runs == 0) {
        *total = more;
        return;
    }

    total->runs += more.runs;
    total->first_step = MIN(total->first_step, more.first_step);
    total->least_depth = MIN(total->least_depth, more.least_depth);
    total->greatest_depth = MAX(total->greatest_depth, more.greatest_depth);
}

static void tally_callees(Merger *merger, const Node *node)
{
    Tally callee = merger->nodes[node->id];
    callee.first_step++;
    callee.least_depth++;
    callee.greatest_depth++;

    for (int i = 0; i < node->event_count; i++) {
        const Event *event = &node->events[i];
        if (event->kind == STEP_CALL)
            add_to_tally(&merger->nodes[event->callee->id], callee);
        callee.first_step += event_total(event, UNIT_STEPS);
    }
}

static void tally_calls(Merger *merger)
{
    g_autoptr(Cursor) cursor = cursor_new(merger->trace);
    cursor_seek(cursor, UNIT_CALLS, MAX(merger->options->root, 1));
    const Node *root = cursor_level(cursor)->node;
    merger->nodes[root->id] = (Tally){
        .runs = 1, .first_step = cursor->done[UNIT_STEPS], .least_depth = 1, .greatest_depth = 1};

    /* Callers have higher ids than their callees, so each tally is whole before it is passed on. */
    for (int id = root->id; id >= 0; id--) {
        const Tally *tally = &merger->nodes[id];
        if (tally->runs == 0)
            continue;

        const Node *node = trace_node(merger->trace, id);
        tally_callees(merger, node);
        add_to_tally(&merger->frames[node->frame->id], *tally);
        merger->tree->rows = MAX(merger->tree->rows, tally->greatest_depth);
    }
}

/* ---- Whether one box can stand for equal calls ---- */

/* Texts and details are stored once, so their addresses stand for them. */
static bool behave_alike(const Node *one, const Node *other)
{
    if (one->result != other->result || one->detail != other->detail)
        return false;
    if (one->is_remembered || other->is_remembered)
        return true;
    if (one->throws != other->throws || one->is_cut != other->is_cut ||
        one->event_count != other->event_count)
        return false;

    for (int i = 0; i < one->event_count; i++) {
        const Event *first = &one->events[i];
        const Event *second = &other->events[i];
        if (first->kind != second->kind || g_strcmp0(first->text, second->text) != 0)
            return false;
        if (first->kind == STEP_CALL && first->callee->frame != second->callee->frame)
            return false;
    }
    return true;
}

static bool find_examples(Merger *merger, HanoiError *error)
{
    for (int id = 0; id < trace_node_count(merger->trace); id++) {
        if (merger->nodes[id].runs == 0)
            continue;

        const Node *node = trace_node(merger->trace, id);
        const Node **example = &merger->examples[node->frame->id];
        if (*example != NULL && !behave_alike(*example, node)) {
            g_autoptr(TextPool) pool = pool_new(merger->options->text_options);
            return FAIL(error, MSG_MERGE_CALLS_DIFFER, TEXT("call", call_text(pool, node->frame)));
        }
        if (*example == NULL || (*example)->is_remembered)
            *example = node;
    }
    return true;
}

/* ---- Calls ---- */

static bool is_in_gap(const Merger *merger, int depth)
{
    return merger->gap != 0 && depth > HEAD_LEVELS && depth <= merger->tree->rows - TAIL_LEVELS;
}

static void add_call(Merger *merger, const Frame *frame)
{
    const TreeOptions *options = merger->options;
    Tally *tally = &merger->frames[frame->id];
    Tree *tree = merger->tree;
    if (options->depth > 0 && tally->least_depth > options->depth) {
        tree->is_folded = true;
        return;
    }

    if (is_in_gap(merger, tally->greatest_depth)) {
        tally->item = merger->gap;
        tree->hidden_calls++;
        return;
    }

    Item call = {
        .kind = ITEM_CALL,
        .row = tally->greatest_depth - 1,
        .is_blank = options->blank_from > 0 && tally->least_depth >= options->blank_from,
        .frame = frame,
        .first_step = tally->first_step,
        .runs = tally->runs,
    };
    call.node = merger->examples[frame->id];
    if (call.node != NULL) {
        call.is_folded = tally->least_depth == options->depth && call.node->depth > 1;
        call.last_step = call.first_step + call.node->total[UNIT_STEPS] - 1;
        if (call.node->is_cut)
            call.last_step = COUNT_MAX;
    }
    tally->item = tree_add_item(tree, call);
    tree->calls++;
}

static int by_first_step(const void *one, const void *other, void *frame_tallies)
{
    const Tally *tallies = frame_tallies;
    Count first = tallies[(*(const Frame *const *)one)->id].first_step;
    Count second = tallies[(*(const Frame *const *)other)->id].first_step;
    if (first == second)
        return 0;
    return first < second ? -1 : 1;
}

/* In the order that they first run. */
static void add_calls(Merger *merger)
{
    g_autoptr(GPtrArray) frames = g_ptr_array_new();
    for (int id = 0; id < trace_node_count(merger->trace); id++) {
        const Tally *tally = &merger->nodes[id];
        if (tally->runs == 0)
            continue;

        const Frame *frame = trace_node(merger->trace, id)->frame;
        bool is_first_with_frame = tally->first_step == merger->frames[frame->id].first_step;
        if (is_first_with_frame)
            g_ptr_array_add(frames, (void *)frame);
    }

    g_ptr_array_sort_with_data(frames, by_first_step, merger->frames);
    for (guint i = 0; i < frames->len; i++)
        add_call(merger, g_ptr_array_index(frames, i));
}

/* ---- Links ---- */

/* Two calls get one link for each line of code that joins them, and the gap gets one in all. */
static void add_link(Merger *merger, const Node *node, const Event *call, GHashTable *linked)
{
    Link link = {.caller = merger->frames[node->frame->id].item,
                 .callee = merger->frames[call->callee->frame->id].item};
    bool is_folded_away = link.caller == 0 || link.callee == 0;
    bool is_within_gap = link.caller == merger->gap && link.callee == merger->gap;
    if (is_folded_away || is_within_gap)
        return;

    int line = 0;
    if (link.caller != merger->gap && link.callee != merger->gap) {
        link.event = call;
        line = call->line;
    }

    char *key = g_strdup_printf("%d %d %d", link.caller, link.callee, line);
    bool is_new = g_hash_table_add(linked, key);
    if (is_new)
        g_array_append_val(merger->tree->links, link);
}

static void add_links(Merger *merger)
{
    g_autoptr(GHashTable) linked = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int id = trace_node_count(merger->trace) - 1; id >= 0; id--) {
        if (merger->nodes[id].runs == 0)
            continue;

        const Node *node = trace_node(merger->trace, id);
        for (int i = 0; i < node->event_count; i++)
            if (node->events[i].kind == STEP_CALL)
                add_link(merger, node, &node->events[i], linked);
    }
}

static bool merge(Merger *merger, HanoiError *error)
{
    bool has_pegs = trace_has_pegs(merger->trace);
    tally_calls(merger);
    if (!has_pegs && !find_examples(merger, error))
        return false;

    if (merger->options->depth == FOLD_TO_FIT && merger->tree->rows > MOST_LEVELS)
        merger->gap = tree_add_item(merger->tree, (Item){.kind = ITEM_GAP});
    add_calls(merger);
    add_links(merger);

    if (!has_pegs && tree_hides_results(merger->options))
        tree_size_blanks(merger->tree);
    return true;
}

Tree *tree_new_merged(const Trace *trace, const TreeOptions *options, HanoiError *error)
{
    g_autoptr(Tree) tree = tree_new_empty();
    tree->links = g_array_new(FALSE, FALSE, sizeof(Link));

    Tally *nodes = g_new0(Tally, (size_t)trace_node_count(trace));
    Tally *frames = g_new0(Tally, (size_t)trace_frame_count(trace));
    const Node **examples = g_new0(const Node *, (size_t)trace_frame_count(trace));
    Merger merger = {trace, options, tree, nodes, frames, examples, .gap = 0};
    bool is_merged = merge(&merger, error);

    g_free(nodes);
    g_free(frames);
    g_free((void *)examples);
    return is_merged ? g_steal_pointer(&tree) : NULL;
}
