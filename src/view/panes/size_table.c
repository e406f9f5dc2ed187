/* Chooses which sizes a table has room for, and writes or draws them. */
#include "view/panes/size_table.h"

#include <string.h>

#include "view/scene/rows.h"

/* Strings, row by row, for the caller to g_ptr_array_unref. */
static GPtrArray *cells_of(const Moment *moment, SizeTable table, int rows)
{
    enum { HEADING_AND_GAP = 2 };
    TextPool *pool = moment_pool(moment);
    size_t columns = strlen(table.alignment);

    int largest = moment_puzzle(moment)->disks;
    int kept = largest < rows ? largest : MAX(1, rows - HEADING_AND_GAP);
    int at_end = MAX(1, kept / 3);
    int at_start = kept - at_end;

    GPtrArray *cells = g_ptr_array_new();
    for (size_t i = 0; i < columns; i++)
        strings_add(cells, SAY(pool, table.headings[i]));

    for (int disks = 1; disks <= largest; disks++) {
        if (disks <= at_start || disks > largest - at_end) {
            table.add_row(pool, table.source, disks, cells);
        } else if (disks == largest - at_end && rows > HEADING_AND_GAP) {
            for (size_t i = 0; i < columns; i++)
                strings_add(cells, pool_sign(pool, SIGN_ELLIPSIS));
        }
    }
    return cells;
}

TableCells size_table_cells(const Moment *moment, SizeTable table, int rows)
{
    return (TableCells){cells_of(moment, table, rows), table.alignment};
}

void size_table_write(const Moment *moment, SizeTable table, int rows, Lines *lines)
{
    enum { INDENT = 2 };
    g_autoptr(GPtrArray) cells = cells_of(moment, table, rows);
    lines_add_table(lines, cells, table.alignment, INDENT);
}

const char *size_table_draw(const Moment *moment, SizeTable table, Rect room, Scene *scene)
{
    g_autoptr(GPtrArray) cells = cells_of(moment, table, rows_within(room.height));
    for (guint i = 0; i < cells->len; i++)
        cells->pdata[i] = chip_line_new(moment_pool(moment), cells->pdata[i]);

    Table drawn = {cells, table.alignment, .marked_row = NO_ROW};
    g_autoptr(Scene) drawing = table_scene(&drawn, scene->measure);
    scene_place_rows(scene, drawing, room, LARGEST_PANE_FONT);
    return "";
}

double size_table_height(const Moment *moment, double width, TextMeasure *measure)
{
    (void)width;
    (void)measure;
    return (moment_puzzle(moment)->disks + 1) * ROW_PITCH;
}
