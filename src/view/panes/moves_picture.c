/* The moves pane as a picture: a table, or several side by side, with the last move marked. */
#include <math.h>

#include "view/panes/picture.h"
#include "view/scene/rows.h"

static const double GAP = 12;

static void add_move(const Moment *moment, Cursor *cursor, Count number, GPtrArray *cells)
{
    const Narrator *narrator = &moment->narrator;
    TextPool *pool = narrator->pool;
    cursor_seek(cursor, UNIT_MOVES, number);
    const Event *event = cursor_event(cursor);
    g_assert(event != NULL);
    Move move = event_move(event);

    const char *disk = move.disk > 0 ? pool_count(pool, (Count)move.disk) : "-";
    const char *way = CONCAT(pool, phrase_peg_name(narrator, move.from), " → ",
                             phrase_peg_name(narrator, move.to));
    if (event_is_illegal(event))
        way = SAY(pool, MSG_EXHIBIT_ILLEGAL, TEXT("move", way));

    g_ptr_array_add(cells, chip_line_new(pool, pool_brief_count(pool, number)));
    g_ptr_array_add(cells, chip_line_new(pool, disk));
    g_ptr_array_add(cells, chip_line_new(pool, way));
}

/* So many moves, after those that are passed over. */
static Scene *moves_table(const Moment *moment, Count passed, Count count, TextMeasure *measure)
{
    static const Message headings[] = {MSG_COLUMN_MOVE, MSG_COLUMN_DISK, MSG_COLUMN_WAY};
    TextPool *pool = moment_pool(moment);
    g_autoptr(GPtrArray) cells = g_ptr_array_new();
    for (size_t i = 0; i < G_N_ELEMENTS(headings); i++)
        g_ptr_array_add(cells, chip_line_new(pool, SAY(pool, headings[i])));

    Table table = {cells, "ccl", NO_ROW, .has_marks = true};
    g_autoptr(Cursor) cursor = cursor_new(moment_trace(moment));
    for (Count i = 1; i <= count; i++) {
        add_move(moment, cursor, passed + i, cells);
        if (passed + i == moment->cursor->done[UNIT_MOVES])
            table.marked_row = (int)i - 1;
    }
    return table_scene(&table, measure);
}

/* The last move has the longest number, and is the only one that can be illegal. */
static double table_pitch(const Moment *moment, Count total, TextMeasure *measure)
{
    g_autoptr(Scene) last = moves_table(moment, total - 1, 1, measure);
    g_autoptr(Scene) first = moves_table(moment, 0, MIN(total, MIN_PEGS), measure);
    return fmax(first->size.width, last->size.width) + GAP;
}

static Count tables_across(double width, double pitch)
{
    return (Count)MAX(1, (int)((width + GAP) / pitch));
}

static const char *draw_moves(const Moment *moment, Rect room, Scene *scene)
{
    TextPool *pool = moment_pool(moment);
    Count total = moment_trace(moment)->root->total[UNIT_MOVES];
    if (total == 0)
        return draw_remark(SAY(pool, MSG_EXHIBIT_NO_MOVES), room, scene);

    double pitch = table_pitch(moment, total, scene->measure);
    Count most_rows = (Count)MAX(1, rows_within(room.height) - 1);
    Count shown = MIN(total, tables_across(room.width, pitch) * most_rows);
    Count tables = (shown + most_rows - 1) / most_rows;
    Count rows = (shown + tables - 1) / tables;

    Count here = MAX(1, moment->cursor->done[UNIT_MOVES]);
    Count passed = MIN(here - MIN(here, shown / 2 + 1), total - shown);

    Size size = {(double)tables * pitch - GAP, (double)(rows + 1) * ROW_PITCH};
    g_autoptr(Scene) drawing = scene_new(scene->measure, size);
    for (Count i = 0; i * rows < shown; i++) {
        Count count = MIN(rows, shown - i * rows);
        g_autoptr(Scene) table = moves_table(moment, passed + i * rows, count, scene->measure);
        scene_place(drawing, table, (Point){(double)i * pitch, 0}, 1);
    }
    scene_place_rows(scene, drawing, room, LARGEST_PANE_FONT);

    if (shown == total)
        return "";
    return SAY(pool, MSG_EXHIBIT_ALL_MOVES, COUNT("moves", total));
}

static double wanted_height(const Moment *moment, double width, TextMeasure *measure)
{
    enum { ROWS_WORTH_A_TABLE = 8 };
    Count total = moment_trace(moment)->root->total[UNIT_MOVES];
    double rows = (double)MIN(total, ROWS_WORTH_A_TABLE);
    if (total > ROWS_WORTH_A_TABLE) {
        Count tables = tables_across(width, table_pitch(moment, total, measure));
        rows = fmax(rows, ceil((double)total / (double)tables));
    }
    return (rows + 1) * ROW_PITCH;
}

const PanePicture moves_picture = {.draw = draw_moves, .wanted_height = wanted_height};
