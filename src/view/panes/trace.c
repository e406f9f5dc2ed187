/* The trace pane: every call and move, indented, with a mark at the last one so far. */
#include "base/text.h"
#include "hanoi/explain/explain.h"
#include "view/panes/panel.h"
#include "view/panes/trace_rows.h"
#include "view/trace_line.h"

enum { MARK_COLUMNS = 2 };

Selection trace_pane_selection(const Moment *moment, int rows)
{
    enum { SHORT = 200, LEAST_DEPTH = 2 };
    const Trace *trace = moment_trace(moment);
    Selection selection = {.depth = moment->fold_depth};
    if (walk_length(trace, selection, false) <= SHORT)
        return selection;

    for (selection.depth = LEAST_DEPTH; selection.depth < trace->root->depth; selection.depth++) {
        Selection deeper = {.depth = selection.depth + 1};
        if (walk_length(trace, deeper, false) > (Count)rows)
            break;
    }
    return selection;
}

Count trace_pane_marked_step(const Cursor *cursor)
{
    if (cursor->depth == 0)
        return 0;
    if (cursor_step(cursor).kind == STEP_RETURN)
        return cursor_first_step_of(cursor, cursor->depth);
    return cursor->done[UNIT_STEPS];
}

/* Where a line is too long, its notes close up, and then they go. */
static const char *line_within(const Narrator *narrator, const Walk *walk, int columns)
{
    TextPool *pool = narrator->pool;
    TraceLayout layout = {.root_depth = walk->root_depth};
    const char *margin = trace_margin(pool, &layout, walk->cursor);
    const char *number = pool_count(pool, walk->cursor->done[UNIT_MOVES]);

    const char *line = "";
    for (layout.spacing = NOTES_FAR_APART; layout.spacing <= NOTES_LEFT_OUT; layout.spacing++) {
        line = CONCAT(pool, margin,
                      trace_line(narrator, &layout, walk->step, walk->is_folded, number));
        if (text_width(line) <= columns)
            break;
    }
    return line;
}

static void write_trace(const Moment *moment, Room room, Lines *lines)
{
    TextPool *pool = moment_pool(moment);
    Count marked_step = trace_pane_marked_step(moment->cursor);
    g_autoptr(GPtrArray) texts = g_ptr_array_new();
    int focus = -1;

    Walk walk;
    walk_start(&walk, moment_trace(moment), trace_pane_selection(moment, room.rows));
    while (walk_next(&walk)) {
        if (walk.step.kind == STEP_RETURN)
            continue;
        if (walk.cursor->done[UNIT_STEPS] <= marked_step)
            focus = (int)texts->len;
        strings_add(texts, line_within(&moment->narrator, &walk, room.columns - MARK_COLUMNS));
    }
    walk_end(&walk);

    Lines *all = lines_new(pool);
    for (int i = 0; i < (int)texts->len; i++)
        lines_add(all, marked_if(pool, i == focus, texts->pdata[i]));
    lines_add_remark(all, explain_fault(&moment->narrator), (Room){room.columns, INT_MAX});
    lines_add_window(lines, all, MAX(0, focus), room.rows);
}

const Pane trace_pane = {
    .name = "trace",
    .title = MSG_EXHIBIT_TRACE,
    .is_of_whole_run = true,
    .fills_in_blanks = true,
    .write = write_trace,
    .narrowest = 48,
    .can_scroll = true,
    .picture = &trace_picture,
};
