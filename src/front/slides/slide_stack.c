/* The stack as a drawing, in which each peg has its colour. */
#include <math.h>

#include "front/slides/slide_panes.h"
#include "view/panes/stack_table.h"

/* Lengths, as shares of the type's size. */
#define PITCH 1.5
#define MARK_WIDTH 1.1
#define SWAP_HEIGHT 1.0

enum { MOST_CALLS_NUMBERED = 9999 };

typedef struct {
    Brush *brush;
    const Moment *moment;
    TextPool *pool;
    bool counts_depth; /* since its calls' numbers are too long */
    StackRow heading;
    double widths[COLUMNS]; /* as shares of the type's size */
    bool has_swaps_below;   /* their rows, since there is no room beside them */
    double size;
} Table;

static double ems(const Table *table, const char *text)
{
    return brush_width(table->brush, text, (Type){.size = LEAST_PANE_TYPE}) / LEAST_PANE_TYPE + 0.5;
}

/* The pegs' columns are alike if there is room, and otherwise share it by their needs. */
static double measure_pegs(Table *table, double name, double room)
{
    double *widths = table->widths + FIRST_PEG;
    double widest = 0;
    double total = 0;
    for (int place = 0; place < PEG_ROLES; place++) {
        widths[place] = fmax(name, ems(table, table->heading.cells[FIRST_PEG + place]));
        widest = fmax(widest, widths[place]);
        total += widths[place];
    }
    for (int place = 0; place < PEG_ROLES; place++)
        widths[place] = (double)PEG_ROLES * widest <= room ? widest : widths[place] * room / total;
    return fmin(room, (double)PEG_ROLES * widest);
}

/* Where room is short, long peg names are cut first, and then the swaps move. Returns the width. */
static double measure_columns(Table *table, double room)
{
    const double narrowest_peg = 2.4;
    const double cut_peg = 3.4;
    const char *const *roles = table->heading.cells + FIRST_PEG;
    const Puzzle *puzzle = trace_puzzle(table->moment->cursor->trace);
    double *widths = table->widths;
    double name = fmax(narrowest_peg, slide_name_width(table->brush, puzzle, NULL, 10) / 10 + 0.8);
    double least_pegs = 0;
    for (int place = 0; place < PEG_ROLES; place++) {
        const char *swap =
            pool_printf(table->pool, "%s ⇄ %s", roles[place], roles[(place + 1) % PEG_ROLES]);
        widths[SWAP] = fmax(widths[SWAP], ems(table, swap));
        least_pegs += fmax(fmin(name, cut_peg), ems(table, roles[place]));
    }
    widths[CALL] = fmax(2.8, ems(table, table->heading.cells[CALL]));
    widths[DISKS] = CLAMP(ems(table, table->heading.cells[DISKS]), 2, 5);
    widths[LINE] = *table->heading.cells[LINE] == '\0' ? 0.3 : 2.6;
    double others = MARK_WIDTH + widths[CALL] + widths[DISKS] + widths[LINE];
    table->has_swaps_below = others + widths[SWAP] + least_pegs > room;
    others += table->has_swaps_below ? 0 : widths[SWAP];
    return others + measure_pegs(table, name, room - others);
}

static double row_pitch(const Table *table)
{
    return PITCH + (table->has_swaps_below ? SWAP_HEIGHT : 0);
}

static Rect padded(Rect cell)
{
    return (Rect){cell.x + 1.5, cell.y + 1.5, cell.width - 3, cell.height - 3};
}

static Rect take_cell(const Table *table, Rect *row, int column)
{
    return padded(rect_take_left(row, table->widths[column] * table->size));
}

/* A long name is set smaller before it is cut. */
static void draw_heading(const Table *table, Rect row)
{
    rect_take_left(&row, MARK_WIDTH * table->size);
    for (int column = 0; column < SWAP; column++) {
        const char *text = table->heading.cells[column];
        Rect cell = take_cell(table, &row, column);
        Type type = {table->size, .grey = QUIET_GREY};
        while (type.size > LEAST_TREE_TYPE && brush_width(table->brush, text, type) > cell.width)
            type.size--;
        brush_label(table->brush, text, type, cell, CENTRED);
    }
}

static void draw_row(const Table *table, Rect room, int depth)
{
    const Moment *moment = table->moment;
    StackRow row = stack_row(moment, depth);
    bool is_waiting = depth > moment->cursor->depth;
    bool is_selected = depth == moment->selected;
    Type plain = {table->size, .grey = is_waiting ? QUIET_GREY : 0};
    if (table->counts_depth && !is_waiting)
        row.cells[CALL] = pool_printf(table->pool, "%d", depth);
    if (is_selected)
        brush_box(table->brush, room, (Paint){SLIDE_SHADE, .radius = 3});

    Rect line = rect_take_top(&room, PITCH * table->size);
    brush_label(table->brush, is_selected ? "▶" : "", plain,
                padded(rect_take_left(&line, MARK_WIDTH * table->size)), CENTRED);
    for (int column = 0; column < SWAP; column++) {
        const char *text = row.cells[column];
        Rect cell = take_cell(table, &line, column);
        Type type = {plain.size, .bold = is_selected && column != CALL, .grey = plain.grey};
        if (row.pegs[column] != HANOI_NO_PEG)
            brush_peg(table->brush, trace_puzzle(moment->cursor->trace), row.pegs[column],
                      table->size, cell);
        else if (text == NULL)
            brush_chip(table->brush, HANOI_NO_PEG, "", table->size, cell);
        else
            brush_label(table->brush, text, type, cell, CENTRED);
    }
    if (table->has_swaps_below)
        brush_label(table->brush, row.cells[SWAP], (Type){.size = floor(0.86 * table->size)},
                    (Rect){room.x, room.y - 1, line.x - room.x - 4, room.height}, FLUSH_RIGHT);
    else
        brush_label(table->brush, row.cells[SWAP], plain, padded(line), FLUSH_LEFT);
}

static Table table_for(Brush *brush, const Moment *moment, Rect room)
{
    const Trace *trace = moment->cursor->trace;
    Table table = {brush, moment, moment->narrator.pool,
                   .counts_depth = trace->root->total[UNIT_CALLS] > MOST_CALLS_NUMBERED,
                   .heading = stack_heading(moment)};
    if (table.counts_depth)
        table.heading.cells[CALL] = SAY(table.pool, MSG_SLIDE_COLUMN_DEPTH);
    double width = measure_columns(&table, room.width / LEAST_PANE_TYPE);
    double height = PITCH + stack_most_rows(trace) * row_pitch(&table);
    double size = floor(fmin(room.width / width, room.height / height));
    table.size = CLAMP(size, LEAST_PANE_TYPE, LARGEST_PANE_TYPE);
    return table;
}

const char *slide_stack(Brush *brush, const SlideView *view, Rect room)
{
    const Cursor *cursor = view->moment.cursor;
    Table table = table_for(brush, &view->moment, room);
    double pitch = row_pitch(&table) * table.size;
    draw_heading(&table, rect_take_top(&room, PITCH * table.size));
    if (cursor->depth == 0) {
        brush_label(brush, SAY(table.pool, MSG_STACK_EMPTY), (Type){table.size, .grey = QUIET_GREY},
                    rect_take_top(&room, 2 * PITCH * table.size), CENTRED);
        return "";
    }
    int rows = stack_row_count(cursor);
    int count = MIN(rows, MAX(1, (int)(room.height / pitch + 0.01)));
    int first = window_start(rows, count, cursor->depth - 1) + 1;
    for (int depth = first; depth < first + count; depth++)
        draw_row(&table, rect_take_top(&room, pitch), depth);
    return count < rows ? SAY(table.pool, MSG_MORE_FRAMES, NUMBER("count", rows - count)) : "";
}
