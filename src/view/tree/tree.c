#include "view/tree/tree.h"

enum { STEPS_OF_A_BASE_CASE = 3 }; /* its call, its move and its return */

typedef struct {
    Tree *tree;
    const TreeOptions *options;
    int open[MAX_STACK_DEPTH + 2]; /* by depth below the root, the item that new ones hang from */
} Builder;

static int add_item(Builder *builder, Item item)
{
    g_array_append_val(builder->tree->items, item);
    return tree_size(builder->tree) - 1;
}

GArray *item_own_moves(const Item *call)
{
    const Node *node = call->event->callee;
    GArray *numbers = g_array_new(FALSE, FALSE, sizeof(Count));
    Count done = call->moves_before;
    for (const Event *event = node->events; event < node->events + node->event_count; event++) {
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

static Count number_of_call(const Walk *walk, const Item *call, const TreeOptions *options)
{
    const Node *node = call->event->callee;
    Numbering numbering = options->numbering;
    /* Where moves are items, each numbers the call or round that makes it. */
    if (numbering == NUMBER_MOVES && (walk->is_folded || options->calls_only))
        return first_own_move(call);
    if (numbering == NUMBER_CALLS)
        return walk->step.call;
    /* When it returns, every call so far has returned, except those that still wait for it. */
    if (numbering == NUMBER_RETURNS && !node->is_cut)
        return walk->step.call + node->total[UNIT_CALLS] - (unsigned)walk->step.depth;
    return 0;
}

static void add_frame(Builder *builder, const Walk *walk, int depth)
{
    const TreeOptions *options = builder->options;
    bool is_call = walk->step.kind == STEP_CALL;
    Item item = {
        .kind = is_call ? ITEM_CALL : ITEM_ROUND,
        .parent = builder->open[depth - 1],
        .source = builder->open[is_call ? depth - 1 : depth],
        .row = depth - 1,
        .is_blank = options->blank_from > 0 && depth + !is_call >= options->blank_from,
        .event = walk->step.event,
        .before = depth > 1 || !is_call ? step_frame_before(walk->step) : NULL,
        .frame = step_frame_after(walk->step),
        .first_step = walk->cursor->done[UNIT_STEPS],
        .last_step = cursor_last_step_of(walk->cursor, walk->step.depth),
        .moves_before = walk->cursor->done[UNIT_MOVES],
    };
    item.number = is_call ? number_of_call(walk, &item, options) : 0;
    if (!is_call)
        tree_item(builder->tree, item.source)->last_step = item.first_step;
    else if (item.event->callee->is_cut)
        item.last_step = COUNT_MAX;
    tree_item(builder->tree, item.parent)->has_callees = true;
    builder->open[depth] = add_item(builder, item);
    builder->tree->rows = MAX(builder->tree->rows, depth);
    builder->tree->calls++;
    builder->tree->has_rounds |= !is_call;
}

/* Adds the move, or the bundle, that starts at the walk's step. */
static void add_moves(Builder *builder, const Walk *walk, int depth, ItemKind kind)
{
    Item *owner = tree_item(builder->tree, builder->open[depth]);
    Item item = {
        .kind = kind,
        .parent = builder->open[depth],
        .source = builder->open[depth],
        .is_blank = builder->options->blank_from > 0,
        .event = walk->step.event,
        .first_step = walk->cursor->done[UNIT_STEPS],
        .last_step = kind == ITEM_MOVE ? walk->cursor->done[UNIT_STEPS] : owner->last_step,
        .number = kind == ITEM_MOVE ? walk->cursor->done[UNIT_MOVES] : 0,
    };
    if (kind == ITEM_MOVE && builder->options->numbering == NUMBER_MOVES && owner->number == 0)
        owner->number = item.number;
    add_item(builder, item);
}

/* The rebind on which a loop ends starts no round. */
static bool is_idle_round(Step step)
{
    return step.kind == STEP_REBIND &&
           step.event == &step.owner->events[step.owner->event_count - 1];
}

static void add_step(Builder *builder, Walk *walk)
{
    int depth = walk->step.depth - walk->root_depth + 1;
    if (builder->options->calls_only) {
        if (walk->step.kind == STEP_CALL)
            add_frame(builder, walk, depth);
        return;
    }
    if (walk->step.kind == STEP_MOVE)
        add_moves(builder, walk, depth, ITEM_MOVE);
    else if (walk->step.kind != STEP_RETURN && !is_idle_round(walk->step))
        add_frame(builder, walk, depth);
    if (!walk->is_folded)
        return;

    /* A bundle of one move, or of none, would only be in the way. */
    const Node *node = walk->step.event->callee;
    bool is_long = node->total[UNIT_STEPS] > STEPS_OF_A_BASE_CASE;
    if (node->total[UNIT_MOVES] > 0 && is_long)
        add_moves(builder, walk, depth, ITEM_BUNDLE);
    if (is_long || node->depth > 1)
        builder->tree->is_folded = true;
    else
        walk->is_folded = false;
}

Tree *tree_new(const Trace *trace, const TreeOptions *options, int depth, int most_calls)
{
    enum { MOST_ITEMS_PER_CALL = 4 };
    Builder builder = {.tree = g_new0(Tree, 1), .options = options};
    builder.tree->items = g_array_new(FALSE, FALSE, sizeof(Item));
    add_item(&builder, (Item){.kind = ITEM_OUTSIDE, .row = -1});

    Walk walk;
    walk_start(&walk, trace, (Selection){.root = options->root, .depth = depth});
    while (builder.tree != NULL && walk_next(&walk)) {
        add_step(&builder, &walk);
        if (builder.tree->calls > most_calls ||
            tree_size(builder.tree) > MOST_ITEMS_PER_CALL * most_calls)
            g_clear_pointer(&builder.tree, tree_free);
    }
    walk_end(&walk);
    return builder.tree;
}

void tree_free(Tree *tree)
{
    g_array_unref(tree->items);
    if (tree->links != NULL)
        g_array_unref(tree->links);
    g_free(tree);
}

static bool is_on_stack(const Cursor *moment, const Frame *frame)
{
    for (int depth = 1; depth <= moment->depth; depth++)
        if (moment->levels[depth].node->frame == frame)
            return true;
    return false;
}

State item_state(const Item *item, const Cursor *moment)
{
    if (moment == NULL || item->kind == ITEM_GAP)
        return STATE_UNMARKED;
    Count step = moment->done[UNIT_STEPS];
    if (step < item->first_step)
        return STATE_FUTURE;
    if (item->runs > 0)
        return is_on_stack(moment, item->frame) ? STATE_LIVE : STATE_FINISHED;
    return step < item->last_step || step == item->first_step ? STATE_LIVE : STATE_FINISHED;
}
