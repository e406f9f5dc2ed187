/* The cells of the stack pane, which its text and its picture share. */
#include "view/panes/stack_table.h"

static StackRow blank_row(void)
{
    StackRow row = {.cells = {[LINE] = "", [SWAP] = ""}};
    for (int column = 0; column < COLUMNS; column++)
        row.pegs[column] = HANOI_NO_PEG;
    return row;
}

StackRow stack_heading(const Moment *moment)
{
    TextPool *pool = moment_pool(moment);
    const Function *function = moment_function(moment);

    StackRow row = blank_row();
    row.cells[CALL] = SAY(pool, function->is_task ? MSG_COLUMN_TASK : MSG_COLUMN_CALL);
    row.cells[DISKS] = function_role_name(function, HANOI_DISKS);
    row.cells[LINE] = function->is_task ? "" : SAY(pool, MSG_COLUMN_LINE);
    for (int place = 0; place < PEG_ROLES; place++)
        row.cells[FIRST_PEG + place] =
            function_role_name(function, function_role_at(function, place));
    return row;
}

static StackRow arguments_row(const Moment *moment, const Frame *frame)
{
    StackRow row = blank_row();
    row.cells[DISKS] = pool_printf(moment_pool(moment), "%d", frame_roles(frame)->disks);
    for (int place = 0; place < PEG_ROLES; place++) {
        HanoiPeg peg = frame_roles(frame)->peg[function_role_at(moment_function(moment), place)];
        row.pegs[FIRST_PEG + place] = peg;
        row.cells[FIRST_PEG + place] = phrase_peg_name(&moment->narrator, peg);
    }
    return row;
}

static StackRow waiting_row(const Moment *moment, int index)
{
    StackRow row = blank_row();
    if (moment_shows_waiting_tasks(moment))
        row = arguments_row(moment, cursor_waiting_task(moment->cursor, index));

    row.cells[CALL] = SAY(moment_pool(moment), MSG_ROW_WAITING);
    return row;
}

StackRow stack_row(const Moment *moment, int depth)
{
    if (depth > moment->cursor->depth)
        return waiting_row(moment, depth - moment->cursor->depth - 1);

    TextPool *pool = moment_pool(moment);
    const Level *level = &moment->cursor->levels[depth];
    const Frame *frame = level_frame(level);
    StackRow row = blank_row();
    const char *line = NULL;
    if (!moment_is_blank(moment, depth)) {
        row = arguments_row(moment, frame);
        row.cells[SWAP] = phrase_swap(&moment->narrator, level_frame_before(level), frame);
        line = pool_printf(pool, "%d", level_line(level));
    }

    row.cells[CALL] = pool_brief_count(pool, level->call);
    if (!moment_function(moment)->is_task)
        row.cells[LINE] = line;
    return row;
}

int stack_row_count(const Cursor *cursor)
{
    int waiting = 0;
    while (cursor_waiting_task(cursor, waiting) != NULL)
        waiting++;
    return cursor->depth + waiting;
}

int stack_most_rows(const Trace *trace)
{
    enum { TASKS_A_LEVEL = 3 }; /* one that is open, and the two that were pushed with it */
    return trace->root->depth * (trace_has_tasks(trace) ? TASKS_A_LEVEL : 1);
}
