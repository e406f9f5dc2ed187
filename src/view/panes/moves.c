/* The moves pane: a numbered list in columns, with a mark at the last move so far. */
#include "base/text.h"
#include "view/panes/panel.h"

/* The cursor is the function's to move. */
static const char *move_line(const Moment *moment, Cursor *cursor, Count number)
{
    const Narrator *narrator = &moment->narrator;
    TextPool *pool = narrator->pool;
    cursor_seek(cursor, UNIT_MOVES, number);
    const Event *event = cursor_event(cursor);
    g_assert(event != NULL);

    Move move = event_move(event);
    int digits = moment_trace(moment)->root->total[UNIT_MOVES] < 10 ? 1 : 2;
    const char *label = pool_printf(pool, "%*s", digits, pool_brief_count(pool, number));
    Message message = move.disk > 0 ? MSG_EXHIBIT_MOVE : MSG_EXHIBIT_EMPTY_MOVE;
    const char *text = SAY(pool, message, TEXT("move", label), NUMBER("disk", move.disk),
                           TEXT("from", phrase_peg_name(narrator, move.from)),
                           TEXT("arrow", pool_sign(pool, SIGN_ARROW)),
                           TEXT("to", phrase_peg_name(narrator, move.to)));

    if (event_is_illegal(event))
        text = SAY(pool, MSG_EXHIBIT_ILLEGAL, TEXT("move", text));
    return marked_if(pool, number == moment->cursor->done[UNIT_MOVES], text);
}

/* Fills one column after another, and makes them as even as it can. */
static void add_columns(const GPtrArray *cells, int width, int most_rows, Lines *lines)
{
    int count = (int)cells->len;
    int columns = (count + most_rows - 1) / most_rows;
    int rows = (count + columns - 1) / columns;

    for (int row = 0; row < rows; row++) {
        StyledText *line = lines_add(lines, "");
        for (int i = row; i < count; i += rows)
            styled_add_at(line, i / rows * width, cells->pdata[i]);
    }
}

static void write_moves(const Moment *moment, Room room, Lines *lines)
{
    enum { FAR_AHEAD = 100 };
    TextPool *pool = moment_pool(moment);
    Count total = moment_trace(moment)->root->total[UNIT_MOVES];
    if (total == 0) {
        lines_add_remark(lines, SAY(pool, MSG_EXHIBIT_NO_MOVES), room);
        return;
    }

    /* A later move has a longer number, so the columns are measured by one of those. */
    g_autoptr(Cursor) cursor = cursor_new(moment_trace(moment));
    Count here = MAX(1, moment->cursor->done[UNIT_MOVES]);
    int width = text_width(move_line(moment, cursor, MIN(total, here + FAR_AHEAD))) + 1;
    Count columns = (Count)MAX(1, (room.columns + 1) / width);

    bool has_note = total > count_multiply(columns, (Count)room.rows) && room.rows > 1;
    int rows = has_note ? room.rows - 1 : room.rows;
    Count shown = MIN(total, count_multiply(columns, (Count)rows));
    Count passed = MIN(here - MIN(here, shown / 2 + 1), total - shown);

    g_autoptr(GPtrArray) cells = g_ptr_array_new();
    for (Count i = 1; i <= shown; i++)
        strings_add(cells, move_line(moment, cursor, passed + i));
    add_columns(cells, width, rows, lines);

    if (has_note)
        lines_add_omission(lines, SAY(pool, MSG_EXHIBIT_ALL_MOVES, COUNT("moves", total)));
}

const Pane moves_pane = {
    .name = "moves",
    .title = MSG_EXHIBIT_MOVES,
    .is_of_whole_run = true,
    .fills_in_blanks = true,
    .needs_pegs = true,
    .write = write_moves,
    .narrowest = 26,
    .can_scroll = true,
    .picture = &moves_picture,
};
