/* Gathers the items of a tree from a walk through the trace. */
#include "view/tree/tree.h"

#include "base/text.h"

enum {
    STEPS_OF_A_BASE_CASE = 3, /* its call, its move and its return */
    MOST_ITEMS_PER_CALL = 4,
};

typedef struct {
    Tree *tree;
    const TreeOptions *options;
    Walk walk;
    int *open;                /* by depth below the root, the item that new ones hang from */
    int gap_depth, gap_calls; /* where a chain's gap starts, and how many levels it stands for */
} Builder;

Tree *tree_new_empty(void)
{
    Tree *tree = g_new0(Tree, 1);
    tree->items = g_array_new(FALSE, FALSE, sizeof(Item));
    tree_add_item(tree, (Item){.kind = ITEM_OUTSIDE, .row = -1});
    return tree;
}

int tree_add_item(Tree *tree, Item item)
{
    g_array_append_val(tree->items, item);
    return tree_size(tree) - 1;
}

void tree_free(Tree *tree)
{
    g_array_unref(tree->items);
    g_clear_pointer(&tree->links, g_array_unref);
    g_free(tree);
}

/* ---- Numbers ---- */

Count node_prints(const Node *node)
{
    /* Every other step is a call or a return. A call that is cut short is its caller's last. */
    Count returns = node->total[UNIT_CALLS];
    const Node *running = node;
    while (running != NULL && running->is_cut) {
        returns--;
        int count = running->event_count;
        running = count > 0 ? running->events[count - 1].callee : NULL;
    }
    return node->total[UNIT_STEPS] - node->total[UNIT_CALLS] - returns;
}

GArray *item_own_moves(const Item *call)
{
    const Node *node = call->event->callee;
    GArray *numbers = g_array_new(FALSE, FALSE, sizeof(Count));
    Count done = call->moves_before;
    for (int i = 0; i < node->event_count; i++) {
        const Event *event = &node->events[i];
        done = count_add(done, event_total(event, UNIT_MOVES));
        if (event->kind == STEP_MOVE)
            g_array_append_val(numbers, done);
    }
    return numbers;
}

static Count first_own_move(const Item *call)
{
    g_autoptr(GArray) numbers = item_own_moves(call);
    return numbers->len > 0 ? g_array_index(numbers, Count, 0) : 0;
}

Message numbering_key(Numbering numbering)
{
    static const Message keys[] = {[NUMBER_NOTHING] = MSG_NONE,
                                   [NUMBER_CALLS] = MSG_EXHIBIT_BY_CALLS,
                                   [NUMBER_MOVES] = MSG_EXHIBIT_BY_MOVES,
                                   [NUMBER_RETURNS] = MSG_EXHIBIT_BY_RETURNS};
    return keys[numbering];
}

/* The number of the call that the walk has just met, or 0. */
static Count number_of_call(const Builder *builder, const Item *call)
{
    const Walk *walk = &builder->walk;
    const Node *node = call->event->callee;
    Numbering numbering = builder->options->numbering;
    if (numbering == NUMBER_CALLS)
        return walk->step.call;

    /* Where moves are items, each numbers the call or round that makes it. */
    bool moves_are_items = !walk->is_folded && !builder->options->calls_only;
    if (numbering == NUMBER_MOVES && !moves_are_items)
        return first_own_move(call);

    /* When it returns, every call so far has returned, except those that still wait for it. */
    if (numbering == NUMBER_RETURNS && !node->is_cut)
        return walk->step.call + node->total[UNIT_CALLS] - (unsigned)walk->step.depth;
    return 0;
}

/* ---- Building ---- */

static bool is_blank_at(const Builder *builder, int depth)
{
    int blank_from = builder->options->blank_from;
    return blank_from > 0 && depth >= blank_from;
}

static int row_at(const Builder *builder, int depth)
{
    if (builder->gap_calls > 0 && depth > builder->gap_depth)
        return depth - builder->gap_calls;
    return depth - 1;
}

/* What a call and a round have in common. */
static Item frame_item(const Builder *builder, ItemKind kind, int depth)
{
    const Walk *walk = &builder->walk;
    return (Item){
        .kind = kind,
        .parent = builder->open[depth - 1],
        .row = row_at(builder, depth),
        .event = walk->step.event,
        .before = step_frame_before(walk->step),
        .frame = step_frame_after(walk->step),
        .first_step = walk->cursor->done[UNIT_STEPS],
        .last_step = cursor_last_step_of(walk->cursor, walk->step.depth),
        .moves_before = walk->cursor->done[UNIT_MOVES],
    };
}

static void open_frame(Builder *builder, Item item, int depth)
{
    Tree *tree = builder->tree;
    tree_item(tree, item.parent)->has_callees = true;
    builder->open[depth] = tree_add_item(tree, item);
    tree->rows = MAX(tree->rows, item.row + 1);
    tree->calls++;
}

static void add_call(Builder *builder, int depth)
{
    Item call = frame_item(builder, ITEM_CALL, depth);
    call.source = call.parent;
    call.node = call.event->callee;
    call.is_blank = is_blank_at(builder, depth);
    call.number = number_of_call(builder, &call);
    if (depth == 1)
        call.before = NULL; /* its caller, if it has one, is not in the picture */
    if (call.event->callee->is_cut)
        call.last_step = COUNT_MAX;
    open_frame(builder, call, depth);
}

/* A round takes the place of a call one level down, so it is blank if that would be. */
static void add_round(Builder *builder, int depth)
{
    Item round = frame_item(builder, ITEM_ROUND, depth);
    round.source = builder->open[depth];
    round.is_blank = is_blank_at(builder, depth + 1);

    tree_item(builder->tree, round.source)->last_step = round.first_step;
    builder->tree->has_rounds = true;
    open_frame(builder, round, depth);
}

/* Adds the move, the print or the bundle that starts at the walk's step. */
static void add_moves(Builder *builder, ItemKind kind, int depth)
{
    const Cursor *cursor = builder->walk.cursor;
    Item *owner = tree_item(builder->tree, builder->open[depth]);
    Item item = {
        .kind = kind,
        .parent = builder->open[depth],
        .source = builder->open[depth],
        .is_blank = builder->options->blank_from > 0,
        .event = builder->walk.step.event,
        .first_step = cursor->done[UNIT_STEPS],
        .last_step = owner->last_step,
    };

    if (kind != ITEM_BUNDLE)
        item.last_step = item.first_step;
    if (kind == ITEM_MOVE) {
        item.number = cursor->done[UNIT_MOVES];
        if (builder->options->numbering == NUMBER_MOVES && owner->number == 0)
            owner->number = item.number;
    }
    tree_add_item(builder->tree, item);
}

/* A bundle of one move, or of none, would only be in the way. So a base case is not folded. */
static void fold_call(Builder *builder, int depth)
{
    const Node *node = builder->walk.step.event->callee;
    bool is_long = node->total[UNIT_STEPS] > STEPS_OF_A_BASE_CASE;
    if (is_long && node->total[UNIT_MOVES] > 0)
        add_moves(builder, ITEM_BUNDLE, depth);

    if (is_long || node->depth > 1)
        builder->tree->is_folded = true;
    else
        builder->walk.is_folded = false;
}

/* The rebind on which a loop ends starts no round. */
static bool starts_round(Step step)
{
    if (step.kind != STEP_REBIND)
        return false;
    return step.event != &step.owner->events[step.owner->event_count - 1];
}

static void add_print(Builder *builder, int depth)
{
    Item *latest = tree_item(builder->tree, tree_size(builder->tree) - 1);
    bool goes_on = latest->kind == ITEM_PRINT && latest->parent == builder->open[depth];
    if (goes_on)
        latest->last_step++;
    else
        add_moves(builder, ITEM_PRINT, depth);
}

/* What a step adds in a run without pegs, besides its call. */
static void add_output(Builder *builder, int depth)
{
    Walk *walk = &builder->walk;
    bool shows_prints = !builder->options->calls_only;
    if (walk->step.kind == STEP_PRINT && shows_prints)
        add_print(builder, depth);
    if (!walk->is_folded)
        return;

    const Node *node = walk->step.event->callee;
    if (node->depth == 1) {
        walk->is_folded = false;
        return;
    }

    builder->tree->is_folded = true;
    tree_item(builder->tree, builder->open[depth])->is_folded = true;
    if (shows_prints && node_prints(node) > 0)
        add_moves(builder, ITEM_BUNDLE, depth);
}

static void add_to_gap(Builder *builder, int depth)
{
    if (depth > builder->gap_depth) {
        builder->open[depth] = builder->open[depth - 1];
        return;
    }

    int caller = builder->open[depth - 1];
    Item gap = {.kind = ITEM_GAP, .parent = caller, .source = caller, .row = depth - 1};
    tree_item(builder->tree, caller)->has_callees = true;
    builder->open[depth] = tree_add_item(builder->tree, gap);
    builder->tree->hidden_calls = builder->gap_calls;
}

static void add_step(Builder *builder)
{
    Step step = builder->walk.step;
    int depth = step.depth - builder->walk.root_depth + 1;
    if (depth >= builder->gap_depth && depth < builder->gap_depth + builder->gap_calls) {
        if (step.kind == STEP_CALL)
            add_to_gap(builder, depth);
        return;
    }

    if (step.kind == STEP_CALL)
        add_call(builder, depth);
    if (!trace_has_pegs(builder->walk.cursor->trace)) {
        add_output(builder, depth);
        return;
    }
    if (builder->options->calls_only)
        return;

    if (step.kind == STEP_MOVE)
        add_moves(builder, ITEM_MOVE, depth);
    if (starts_round(step))
        add_round(builder, depth);
    if (builder->walk.is_folded)
        fold_call(builder, depth);
}

void tree_size_blanks(Tree *tree)
{
    int *arguments = g_new0(int, (size_t)tree->rows);
    int *results = g_new0(int, (size_t)tree->rows);
    for (int i = 1; i < tree_size(tree); i++) {
        const Item *item = tree_item(tree, i);
        if (item->kind != ITEM_CALL)
            continue;

        int cells = -(int)strlen(", "); /* there is none before the first */
        for (int k = 0; k < item->frame->function->parameter_count; k++)
            if (item->frame->arguments[k] != NULL)
                cells += text_width(item->frame->arguments[k]) + (int)strlen(", ");
        arguments[item->row] = MAX(arguments[item->row], cells);
        if (item->node->result != NULL)
            results[item->row] = MAX(results[item->row], text_width(item->node->result));
    }

    for (int i = 1; i < tree_size(tree); i++) {
        Item *item = tree_item(tree, i);
        item->argument_cells = arguments[item->row];
        item->result_cells = results[item->row];
    }
    g_free(arguments);
    g_free(results);
}

static Tree *build(const Trace *trace, Builder builder, int depth, int most_calls)
{
    g_autoptr(Tree) tree = tree_new_empty();
    g_autofree int *open = g_new0(int, (size_t)trace->root->depth + 1);
    builder.tree = tree;
    builder.open = open;
    bool fits = true;

    walk_start(&builder.walk, trace, (Selection){.root = builder.options->root, .depth = depth});
    while (fits && walk_next(&builder.walk)) {
        add_step(&builder);
        fits = tree->calls <= most_calls && tree_size(tree) <= MOST_ITEMS_PER_CALL * most_calls;
    }
    walk_end(&builder.walk);

    if (!fits)
        return NULL;
    if (!trace_has_pegs(trace) && tree_hides_results(builder.options))
        tree_size_blanks(tree);
    return g_steal_pointer(&tree);
}

Tree *tree_new(const Trace *trace, const TreeOptions *options, int depth, int most_calls)
{
    return build(trace, (Builder){.options = options}, depth, most_calls);
}

Tree *tree_new_chain(const Trace *trace, const TreeOptions *options, int rows)
{
    g_autoptr(Cursor) cursor = cursor_new(trace);
    cursor_seek(cursor, UNIT_CALLS, MAX(options->root, 1));
    const Node *root = cursor_level(cursor)->node;
    if (root->total[UNIT_CALLS] != (Count)root->depth || root->depth <= rows)
        return NULL;

    Builder builder = {
        .options = options, .gap_depth = rows / 2 + 1, .gap_calls = root->depth - rows + 1};
    return build(trace, builder, NO_FOLDING, rows);
}

/* ---- Marking a moment ---- */

static bool is_on_stack(const Cursor *cursor, const Frame *frame)
{
    for (int depth = 1; depth <= cursor->depth; depth++)
        if (cursor->levels[depth].node->frame == frame)
            return true;
    return false;
}

State item_state(const Item *item, const Cursor *cursor)
{
    if (cursor == NULL || item->kind == ITEM_GAP)
        return STATE_UNMARKED;

    Count step = cursor->done[UNIT_STEPS];
    if (step < item->first_step)
        return STATE_FUTURE;

    /* An item of a merged tree stands for many runs of its call, and any of them may be live. */
    bool is_live;
    if (item->runs > 0)
        is_live = is_on_stack(cursor, item->frame);
    else
        is_live = step == item->first_step || step < item->last_step;
    return is_live ? STATE_LIVE : STATE_FINISHED;
}

bool item_has_ended(const Item *call, const Cursor *cursor)
{
    return cursor == NULL || cursor->done[UNIT_STEPS] >= call->last_step || cursor_at_end(cursor);
}
