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
    *walk = (Walk){
        .cursor = cursor,
        .root_depth = cursor->depth,
        .fold_depth = selection.depth == NO_FOLDING ? INT_MAX : cursor->depth + selection.depth - 1,
        .last_step = MIN(cursor_last_step_of(cursor, cursor->depth), selection.after_last_step - 1),
    };
    Count first_step = MAX(cursor->done[UNIT_STEPS], selection.first_step);
    if (first_step > walk->last_step) {
        walk->last_step = 0;
        return;
    }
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

typedef struct {
    GHashTable *lengths; /* by node and depth */
    int fold_depth;
    bool count_returns;
} Tally;

static Count length_of_call(Tally *tally, const Node *node, int depth);

/* Of the first count events of a call at this depth. */
static Count length_of_events(Tally *tally, const Node *node, int count, int depth)
{
    Count length = 0;
    for (const Event *event = node->events; event < node->events + count; event++)
        length += event->kind == STEP_CALL ? length_of_call(tally, event->callee, depth + 1) : 1;
    return length;
}

static Count length_of_call(Tally *tally, const Node *node, int depth)
{
    if (depth == tally->fold_depth)
        return 1;
    if (depth + node->depth <= tally->fold_depth && !node->is_cut)
        return node->total[UNIT_STEPS] - (tally->count_returns ? 0 : node->total[UNIT_CALLS]);

    gint64 key = (gint64)node->id * (MAX_STACK_DEPTH + 2) + depth;
    const Count *known = g_hash_table_lookup(tally->lengths, &key);
    if (known != NULL)
        return *known;
    Count length = 1 + length_of_events(tally, node, node->event_count, depth);
    length += tally->count_returns && !node->is_cut;
    g_hash_table_insert(tally->lengths, g_memdup2(&key, sizeof key),
                        g_memdup2(&length, sizeof length));
    return length;
}

/* From the start of the run to the cursor. */
static Count length_so_far(Tally *tally, const Cursor *cursor)
{
    Count length = 0;
    for (int depth = 0; depth <= cursor->depth && depth < tally->fold_depth; depth++) {
        const Level *level = &cursor->levels[depth];
        bool is_waiting = depth < cursor->depth;
        length += length_of_events(tally, level->node, level->begun - is_waiting, depth);
        length += is_waiting;
    }
    return length;
}

Count walk_length(const Trace *trace, Selection selection, bool count_returns)
{
    Walk walk;
    walk_start(&walk, trace, selection);
    g_autoptr(GHashTable) lengths =
        g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, g_free);
    Tally tally = {lengths, walk.fold_depth, count_returns};
    cursor_back(walk.cursor);
    Count before = length_so_far(&tally, walk.cursor);
    cursor_seek(walk.cursor, UNIT_STEPS, walk.last_step);
    Count through = length_so_far(&tally, walk.cursor);
    walk_end(&walk);
    return through > before ? through - before : 0;
}
