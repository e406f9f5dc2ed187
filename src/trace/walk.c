/* Walking the steps of a selection, and counting them without walking. */
#include "trace/walk.h"

#include "base/limits.h"

/* From anywhere inside a folded call, goes back to the step that stands for it. */
static void back_out_of_fold(Walk *walk)
{
    Cursor *cursor = walk->cursor;
    Step step = cursor_step(cursor);
    if (step.depth < walk->fold_depth)
        return;

    if (step.kind == STEP_RETURN)
        cursor_back(cursor);
    cursor_seek(cursor, UNIT_STEPS, cursor_first_step_of(cursor, walk->fold_depth));
}

void walk_start(Walk *walk, const Trace *trace, Selection selection)
{
    Cursor *cursor = cursor_new(trace);
    cursor_seek(cursor, UNIT_CALLS, MAX(selection.root, 1));
    *walk = (Walk){.cursor = cursor, .root_depth = cursor->depth, .fold_depth = INT_MAX};
    if (selection.depth != NO_FOLDING)
        walk->fold_depth = cursor->depth + selection.depth - 1;

    Count first_step = MAX(cursor->done[UNIT_STEPS], selection.first_step);
    Count last_step = cursor_last_step_of(cursor, cursor->depth);
    if (selection.after_last_step != 0)
        last_step = MIN(last_step, selection.after_last_step - 1);

    /* An empty walk keeps a last step of 0, which the cursor is already past. */
    if (first_step > last_step)
        return;

    walk->last_step = last_step;
    cursor_seek(cursor, UNIT_STEPS, first_step);
    back_out_of_fold(walk);
}

bool walk_next(Walk *walk)
{
    if (walk->is_folded)
        cursor_finish_call(walk->cursor);
    if (walk->has_begun && !cursor_forward(walk->cursor))
        return false;
    walk->has_begun = true;

    walk->step = cursor_step(walk->cursor);
    walk->is_folded = walk->step.kind == STEP_CALL && walk->step.depth == walk->fold_depth;
    return walk->cursor->done[UNIT_STEPS] <= walk->last_step;
}

void walk_end(Walk *walk)
{
    cursor_free(walk->cursor);
}

/* A call's length is the number of steps of a walk that it takes up. */
typedef struct {
    GHashTable *lengths; /* by node and depth */
    int fold_depth;
    bool count_returns;
} Counter;

static Count length_of_call(Counter *counter, const Node *node, int depth);

/* Of the first count events of a call at this depth. */
static Count length_of_events(Counter *counter, const Node *node, int count, int depth)
{
    Count length = 0;
    for (int i = 0; i < count; i++) {
        const Event *event = &node->events[i];
        if (event->kind == STEP_CALL)
            length += length_of_call(counter, event->callee, depth + 1);
        else
            length++;
    }
    return length;
}

static Count length_of_call(Counter *counter, const Node *node, int depth)
{
    if (depth == counter->fold_depth)
        return 1;

    /* With nothing folded inside it, its totals tell. Each of its calls has one return. */
    bool has_folds = depth + node->depth > counter->fold_depth;
    if (!has_folds && !node->is_cut) {
        if (counter->count_returns)
            return node->total[UNIT_STEPS];
        return node->total[UNIT_STEPS] - node->total[UNIT_CALLS];
    }

    gint64 key = (gint64)node->id * (MAX_TRACED_DEPTH + 2) + depth;
    const Count *known = g_hash_table_lookup(counter->lengths, &key);
    if (known != NULL)
        return *known;

    Count length = 1 + length_of_events(counter, node, node->event_count, depth);
    if (counter->count_returns && !node->is_cut)
        length++;

    g_hash_table_insert(counter->lengths, g_memdup2(&key, sizeof key),
                        g_memdup2(&length, sizeof length));
    return length;
}

/* From the start of the run to the cursor. */
static Count length_so_far(Counter *counter, const Cursor *cursor)
{
    Count length = 0;
    for (int depth = 0; depth <= cursor->depth && depth < counter->fold_depth; depth++) {
        const Level *level = &cursor->levels[depth];
        bool is_waiting = depth < cursor->depth;
        if (is_waiting) {
            /* Of the call that it waits in, only the first step counts here. */
            length += length_of_events(counter, level->node, level->begun - 1, depth) + 1;
        } else {
            length += length_of_events(counter, level->node, level->begun, depth);
        }
    }
    return length;
}

Count walk_length(const Trace *trace, Selection selection, bool count_returns)
{
    Walk walk;
    walk_start(&walk, trace, selection);
    g_autoptr(GHashTable) lengths =
        g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, g_free);
    Counter counter = {lengths, walk.fold_depth, count_returns};

    cursor_back(walk.cursor);
    Count before = length_so_far(&counter, walk.cursor);
    cursor_seek(walk.cursor, UNIT_STEPS, walk.last_step);
    Count through = length_so_far(&counter, walk.cursor);
    walk_end(&walk);

    if (through < before)
        return 0;
    return through - before;
}
