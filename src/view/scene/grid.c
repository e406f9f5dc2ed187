/* Measures a grid as its rows are added, and draws it. */
#include "view/scene/grid.h"

#include <assert.h>
#include <math.h>

enum { BOX_LINES = 2 }; /* what a boxed cell's lines add to its width and to its height */

static const double CORNER_RADIUS = 2;
static const double ROUNDED_RADIUS = 0.3; /* in font sizes */
static const double CELL_LINE_WIDTH = 0.8;
static const double BORDER_DASH = 4;

static void row_clear(void *element)
{
    GridRow *row = element;
    for (int i = 0; i < row->count; i++)
        g_free((char *)row->cells[i].text);
    g_free(row->cells);
}

Grid *grid_new(TextMeasure *measure, int font_size)
{
    Grid *grid = g_new(Grid, 1);
    *grid = (Grid){measure, font_size, .border_colour = COLOUR_DARK, .columns = 1};
    grid->rows = g_array_new(FALSE, FALSE, sizeof(GridRow));
    g_array_set_clear_func(grid->rows, row_clear);
    return grid;
}

void grid_free(Grid *grid)
{
    g_array_unref(grid->rows);
    g_free(grid);
}

/* ---- Measuring ---- */

static GridCell with_defaults(const Grid *grid, GridCell cell)
{
    if (cell.font_size == 0)
        cell.font_size = grid->font_size;
    if (cell.colour == NULL)
        cell.colour = COLOUR_BLACK;

    if (cell.height == 0) {
        cell.height = cell.font_size * 4 / 3 + 1;
        if (cell.boxed)
            cell.height += BOX_LINES;
    }
    return cell;
}

static Font font_of(const GridCell *cell)
{
    return (Font){cell->font_size, .bold = cell->bold, .colour = cell->colour};
}

int grid_needed_width(const Grid *grid, GridCell cell)
{
    cell = with_defaults(grid, cell);
    int padding = cell.font_size / 5;
    int width = (int)lround(measure_width(grid->measure, cell.text, font_of(&cell))) + padding;
    if (cell.boxed)
        width += BOX_LINES;
    return MAX(width, cell.least_width);
}

void grid_add_row(Grid *grid, const GridCell *cells, int count)
{
    assert(count > 0 && count <= MAX_GRID_COLUMNS);
    GridRow row = {g_new(GridCell, (size_t)count), count, 0};
    for (int i = 0; i < count; i++) {
        row.cells[i] = with_defaults(grid, cells[i]);
        row.cells[i].text = g_strdup(cells[i].text);
        row.height = MAX(row.height, row.cells[i].height);

        int needed = grid_needed_width(grid, cells[i]);
        int *widest = count == 1 ? &grid->spanning_width : &grid->column_widths[i];
        *widest = MAX(*widest, needed);
    }

    grid->columns = MAX(grid->columns, count);
    g_array_append_val(grid->rows, row);
}

void grid_add_line(Grid *grid, GridCell cell)
{
    grid_add_row(grid, &cell, 1);
}

static int width_of_columns(const Grid *grid)
{
    int total = (grid->columns - 1) * grid->spacing;
    for (int i = 0; i < grid->columns; i++)
        total += grid->column_widths[i];
    return total;
}

/* What each column gains, so that together they are as wide as any row that spans them. */
static int column_stretch(const Grid *grid)
{
    int lacking = MAX(0, grid->spanning_width - width_of_columns(grid));
    return (lacking + grid->columns - 1) / grid->columns;
}

static int whole_width(const Grid *grid)
{
    return width_of_columns(grid) + grid->columns * column_stretch(grid);
}

int grid_cell_width(const Grid *grid, const GridRow *row, int column)
{
    if (row->count == 1)
        return whole_width(grid);
    return grid->column_widths[column] + column_stretch(grid);
}

Size grid_size(const Grid *grid)
{
    Size size = {whole_width(grid) + 2 * grid->spacing, grid->spacing};
    for (guint i = 0; i < grid->rows->len; i++)
        size.height += grid_row(grid, i)->height + grid->spacing;
    return size;
}

/* ---- Drawing ---- */

static double radius_or(const Grid *grid, double usual)
{
    return grid->is_rounded ? ROUNDED_RADIUS * grid->font_size : usual;
}

static void draw_cell(Scene *scene, const Grid *grid, const GridCell *cell, Rect rect)
{
    if (cell->boxed) {
        Paint paint = {cell->fill, COLOUR_DARK, CELL_LINE_WIDTH,
                       .radius = radius_or(grid, CORNER_RADIUS),
                       .dash = cell->dashed ? BORDER_DASH : 0};
        scene_box(scene, rect_inset(rect, CELL_LINE_WIDTH / 2, CELL_LINE_WIDTH / 2), paint);
    } else if (cell->fill != NULL) {
        scene_box(scene, rect, (Paint){cell->fill, .radius = radius_or(grid, 0)});
    }

    Point middle = rect_middle(rect);
    if (cell->flush_left)
        scene_text(scene, cell->text, font_of(cell), (Point){rect.x, middle.y}, ANCHOR_LEFT);
    else
        scene_text(scene, cell->text, font_of(cell), middle, ANCHOR_MIDDLE);
}

void scene_grid(Scene *scene, const Grid *grid, Point middle)
{
    Rect whole = rect_around(middle, grid_size(grid));
    if (grid->fill != NULL)
        scene_box(scene, whole, (Paint){grid->fill, .radius = radius_or(grid, 0)});

    Rect rest = rect_inset(whole, grid->spacing, grid->spacing);
    for (guint i = 0; i < grid->rows->len; i++) {
        const GridRow *row = grid_row(grid, i);
        Rect strip = rect_take_top(&rest, row->height);
        for (int column = 0; column < row->count; column++) {
            Rect rect = rect_take_left(&strip, grid_cell_width(grid, row, column));
            draw_cell(scene, grid, &row->cells[column], rect);
            rect_take_left(&strip, grid->spacing);
        }
        rect_take_top(&rest, grid->spacing);
    }

    if (grid->border > 0) {
        Paint paint = {.line = grid->border_colour,
                       .line_width = grid->border,
                       .radius = radius_or(grid, CORNER_RADIUS),
                       .dash = grid->dashed ? BORDER_DASH : 0};
        double outwards = -grid->border / 2.0;
        scene_box(scene, rect_inset(whole, outwards, outwards), paint);
    }
}
