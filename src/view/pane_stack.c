/* The stack as lines of text. */
#include "base/text.h"
#include "messages/palette.h"
#include "view/short_names.h"
#include "view/stack_table.h"

static const char *cell_text(const StackRow *row, int column)
{
    return row->cells[column] != NULL ? row->cells[column] : BLANK;
}

static bool is_peg_column(int column)
{
    return column >= FIRST_PEG && column < LINE;
}

static int total_width(const int widths[COLUMNS])
{
    int total = 1;
    for (int column = 0; column < COLUMNS; column++)
        total += widths[column] > 0 ? 1 + widths[column] : 0;
    return total;
}

/* Where the table is too wide, the swaps go first, then long call numbers, then the ends of names.
 */
static void measure_columns(const StackRow *rows, int count, int room, int widths[COLUMNS])
{
    enum { NARROWEST = 4 };
    for (int column = 0; column < COLUMNS; column++) {
        widths[column] = 0;
        for (int i = 0; i < count; i++)
            widths[column] = MAX(widths[column], text_width(cell_text(&rows[i], column)));
    }
    if (total_width(widths) > room)
        widths[SWAP] = 0;
    if (total_width(widths) > room && widths[CALL] > NARROWEST)
        widths[CALL] = 0;
    while (total_width(widths) > room) {
        int widest = FIRST_PEG;
        for (int column = FIRST_PEG; column < LINE; column++)
            widest = widths[column] > widths[widest] ? column : widest;
        if (widths[widest] <= NARROWEST)
            break;
        widths[widest]--;
    }
}

static char *clipped_text(const Moment *moment, const StackRow *row, int column, int width)
{
    const char *ellipsis = pool_sign(moment->narrator->pool, SIGN_ELLIPSIS);
    if (row->pegs[column] == HANOI_NO_PEG)
        return text_clip_name(cell_text(row, column), width, ellipsis);
    return short_name_within(trace_puzzle(moment->cursor->trace), row->pegs[column], width,
                             ellipsis);
}

static void append_cell(const Moment *moment, const StackRow *row, int column, int width,
                        GString *line)
{
    TextPool *pool = moment->narrator->pool;
    g_autofree char *text = clipped_text(moment, row, column, width);
    g_autoptr(GString) cell = g_string_new(NULL);
    g_string_append_c(line, ' ');
    if (is_peg_column(column)) {
        text_append_centred(cell, text, width);
        g_string_append(line, paint_peg(pool, row->pegs[column], cell->str));
    } else {
        text_append_padded(line, "", column == SWAP ? 0 : width - text_width(text));
        g_string_append(line, text);
    }
}

static const char *format_row(const Moment *moment, const StackRow *row, const int *widths,
                              const char *mark)
{
    GString *line = g_string_new(mark);
    for (int column = 0; column < COLUMNS; column++)
        if (widths[column] > 0)
            append_cell(moment, row, column, widths[column], line);
    return pool_keep(moment->narrator->pool, g_strchomp(g_string_free(line, FALSE)));
}

void pane_stack(const Moment *moment, Room room, GPtrArray *lines)
{
    TextPool *pool = moment->narrator->pool;
    if (moment->cursor->depth == 0) {
        strings_add(lines, pool_printf(pool, "  %s", SAY(pool, MSG_STACK_EMPTY)));
        return;
    }
    int depth = stack_row_count(moment->cursor);
    bool has_note = depth >= room.rows && room.rows > 3; /* of the frames that do not fit */
    int count = MIN(depth, room.rows - 1 - has_note);
    int first = window_start(depth, count, moment->selected - 1) + 1;
    StackRow *rows = g_new(StackRow, (size_t)count + 1);
    rows[0] = stack_heading(moment);
    for (int i = 0; i < count; i++)
        rows[i + 1] = stack_row(moment, first + i);

    int widths[COLUMNS];
    measure_columns(rows, count + 1, room.columns, widths);
    strings_add(lines, format_row(moment, &rows[0], widths, " "));
    const char *note = pool_printf(pool, "  %s %s", pool_sign(pool, SIGN_ELLIPSIS),
                                   SAY(pool, MSG_MORE_FRAMES, NUMBER("count", depth - count)));
    if (has_note && first > 1)
        strings_add(lines, note);
    for (int i = 0; i < count; i++) {
        const char *mark = first + i == moment->selected ? pool_sign(pool, SIGN_HERE) : " ";
        strings_add(lines, format_row(moment, &rows[i + 1], widths, mark));
    }
    if (has_note && first == 1)
        strings_add(lines, note);
    g_free(rows);
}
