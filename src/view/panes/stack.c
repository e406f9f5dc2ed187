/* The stack pane: a row for each running call. stack_table.c and call_rows.c say what is in them.
 */
#include "base/text.h"
#include "view/panes/call_rows.h"
#include "view/panes/pane.h"
#include "view/panes/stack_table.h"
#include "view/short_names.h"

static const char *cell_text(const StackRow *row, int column)
{
    return row->cells[column] != NULL ? row->cells[column] : BLANK;
}

static bool is_peg_column(int column)
{
    return column >= FIRST_PEG && column < LINE;
}

/* The mark comes first, and a space before each column that is shown. */
static int total_width(const int widths[COLUMNS])
{
    int total = 1;
    for (int column = 0; column < COLUMNS; column++)
        if (widths[column] > 0)
            total += 1 + widths[column];
    return total;
}

static int widest_peg_column(const int widths[COLUMNS])
{
    int widest = FIRST_PEG;
    for (int column = FIRST_PEG; is_peg_column(column); column++)
        if (widths[column] > widths[widest])
            widest = column;
    return widest;
}

static void measure_columns(const StackRow *rows, int count, int room, int widths[COLUMNS])
{
    enum { NARROWEST = 4 };
    for (int column = 0; column < COLUMNS; column++) {
        widths[column] = 0;
        for (int i = 0; i < count; i++)
            widths[column] = MAX(widths[column], text_width(cell_text(&rows[i], column)));
    }

    /* If it is too wide, the swaps go first, then long call numbers, then parts of names. */
    if (total_width(widths) > room)
        widths[SWAP] = 0;
    if (total_width(widths) > room && widths[CALL] > NARROWEST)
        widths[CALL] = 0;
    while (total_width(widths) > room && widths[widest_peg_column(widths)] > NARROWEST)
        widths[widest_peg_column(widths)]--;
}

static const char *clipped_text(const Moment *moment, const StackRow *row, int column, int width)
{
    TextPool *pool = moment_pool(moment);
    const char *ellipsis = pool_sign(pool, SIGN_ELLIPSIS);
    HanoiPeg peg = row->pegs[column];
    if (peg == HANOI_NO_PEG)
        return pool_keep(pool, text_clip_name(cell_text(row, column), width, ellipsis));
    return pool_keep(pool, short_name_within(moment_puzzle(moment), peg, width, ellipsis));
}

static void add_cell(const Moment *moment, const StackRow *row, int column, int width,
                     StyledText *line)
{
    TextPool *pool = moment_pool(moment);
    const char *text = clipped_text(moment, row, column, width);

    if (is_peg_column(column)) {
        StyledText *cell = styled_new(pool, "");
        styled_add_centred(cell, text, width);
        text = as_peg(pool, row->pegs[column], cell->text->str);
    } else if (column != SWAP) {
        styled_add_spaces(line, width - text_width(text)); /* numbers stand to the right */
    }
    styled_add(line, text);
}

static void add_row(const Moment *moment, const StackRow *row, const int widths[COLUMNS],
                    bool is_selected, Lines *lines)
{
    StyledText *line = lines_add(lines, is_selected ? pool_sign(lines->pool, SIGN_HERE) : " ");
    for (int column = 0; column < COLUMNS; column++) {
        if (widths[column] > 0) {
            styled_add(line, " ");
            add_cell(moment, row, column, widths[column], line);
        }
    }
    styled_trim(line);
}

/* The heading, and then a row for each of so many frames from the first. */
static void add_rows_with_pegs(const Moment *moment, int first, int count, int room, Lines *lines)
{
    g_autofree StackRow *rows = g_new(StackRow, (size_t)count + 1);
    rows[0] = stack_heading(moment);
    for (int i = 0; i < count; i++)
        rows[i + 1] = stack_row(moment, first + i);

    int widths[COLUMNS];
    measure_columns(rows, count + 1, room, widths);

    add_row(moment, &rows[0], widths, false, lines);
    for (int i = 0; i < count; i++)
        add_row(moment, &rows[i + 1], widths, first + i == moment->selected, lines);
}

/* The same for whole calls, which lose their middles where the room is short. */
static void add_rows_of_calls(const Moment *moment, int first, int count, int room, Lines *lines)
{
    enum { OTHER_COLUMNS = 16, NARROWEST_CALL = 12 };
    TextPool *pool = moment_pool(moment);
    int call_width = MAX(NARROWEST_CALL, room - OTHER_COLUMNS);

    g_autoptr(GPtrArray) cells = g_ptr_array_new();
    for (int depth = first - 1; depth < first + count; depth++) {
        bool is_heading = depth < first;
        CallRow row = is_heading ? call_row_heading(moment) : call_row(moment, depth);
        bool is_selected = !is_heading && depth == moment->selected;
        char *call = text_clip_name(row.call, call_width, pool_sign(pool, SIGN_ELLIPSIS));

        strings_add(cells, is_selected ? pool_sign(pool, SIGN_HERE) : " ");
        strings_add(cells, row.number);
        strings_add(cells, pool_keep(pool, call));
        strings_add(cells, row.line);
        strings_add(cells, row.received);
    }
    lines_add_table(lines, cells, "lrlrl", 0);
}

static void write_stack(const Moment *moment, Room room, Lines *lines)
{
    enum { FEWEST_ROWS_FOR_A_NOTE = 4 };
    TextPool *pool = moment_pool(moment);
    if (moment->cursor->depth == 0) {
        lines_add(lines, CONCAT(pool, "  ", SAY(pool, MSG_STACK_EMPTY)));
        return;
    }

    /* One row is the heading's, and another may tell of the frames that do not fit. */
    int all = stack_row_count(moment->cursor);
    bool has_note = all >= room.rows && room.rows >= FEWEST_ROWS_FOR_A_NOTE;
    int shown = MIN(all, has_note ? room.rows - 2 : room.rows - 1);
    int first = window_start(all, shown, moment->selected - 1) + 1;
    const char *note = SAY(pool, MSG_MORE_FRAMES, NUMBER("count", all - shown));

    Lines *rows = lines_new(pool);
    if (moment_has_pegs(moment))
        add_rows_with_pegs(moment, first, shown, room.columns, rows);
    else
        add_rows_of_calls(moment, first, shown, room.columns, rows);

    lines_append(lines, lines_at(rows, 0));
    if (has_note && first > 1)
        lines_add_omission(lines, note);
    for (int i = 1; i <= shown; i++)
        lines_append(lines, lines_at(rows, i));
    if (has_note && first == 1)
        lines_add_omission(lines, note);
}

const Pane stack_pane = {
    .name = "stack",
    .title = MSG_PANE_STACK,
    .task_title = MSG_PANE_TASKS,
    .is_usual = true,
    .write = write_stack,
    .narrowest = 25,
    .picture = &stack_picture,
};
