/* Measures lines of chips, and draws the rules, branches and boxes around them. */
#include "view/scene/rows.h"

#include <math.h>
#include <string.h>

static const double MARK_WIDTH = 18;
static const double CELL_PADDING = 8;
static const double INDENT = 18;

static double width_of(const ChipLine *line, TextMeasure *measure)
{
    return chip_line_width(line, (Font){.size = ROWS_FONT}, measure);
}

/* The sign tells in grey what the colour does. */
static void mark_row(Scene *scene, Rect row)
{
    scene_box(scene, row, (Paint){COLOUR_MARKED, .radius = 3});
    scene_text(scene, "▶", (Font){.size = ROWS_FONT},
               (Point){row.x + MARK_WIDTH / 2, rect_middle(row).y}, ANCHOR_MIDDLE);
}

int rows_within(double height)
{
    const double rounding = 0.01;
    return MAX(1, (int)(height / ROW_PITCH + rounding));
}

double rows_scale(Size drawing, Size room, double largest_font)
{
    double filling = fmin(room.width / drawing.width, room.height / drawing.height);
    return fmin(filling, largest_font / ROWS_FONT);
}

void scene_place_rows(Scene *scene, const Scene *drawing, Rect room, double largest_font)
{
    double scale = rows_scale(drawing->size, rect_size(room), largest_font);
    scene_place(scene, drawing, (Point){room.x, room.y}, scale);
}

/* ---- Tables ---- */

static void draw_cell(Scene *scene, const ChipLine *line, Font font, char alignment, Rect cell)
{
    cell = rect_inset(cell, CELL_PADDING, 0);
    double spare = cell.width - width_of(line, scene->measure);
    if (alignment == 'r')
        cell.x += spare;
    if (alignment == 'c')
        cell.x += spare / 2;
    scene_chip_line(scene, line, font, (Point){cell.x, rect_middle(cell).y});
}

Scene *table_scene(const Table *table, TextMeasure *measure)
{
    int columns = (int)strlen(table->alignment);
    int rows = (int)table->cells->len / columns;
    ChipLine *const *cells = (ChipLine *const *)table->cells->pdata;

    g_autofree double *widths = g_new0(double, (size_t)columns);
    for (int i = 0; i < rows * columns; i++)
        widths[i % columns] =
            fmax(widths[i % columns], width_of(cells[i], measure) + 2 * CELL_PADDING);

    double margin = table->has_marks ? MARK_WIDTH : 0;
    Rect rest = {0, 0, margin, rows * ROW_PITCH};
    for (int column = 0; column < columns; column++)
        rest.width += widths[column];
    Scene *scene = scene_new(measure, rect_size(rest));

    for (int row = 0; row < rows; row++) {
        Rect strip = rect_take_top(&rest, ROW_PITCH);
        Font font = {ROWS_FONT, .colour = row == 0 ? COLOUR_DARK : COLOUR_BLACK};
        if (row > 0 && row - 1 == table->marked_row)
            mark_row(scene, strip);
        else if (row > 0 && row % 2 == 0)
            scene_box(scene, strip, (Paint){.fill = COLOUR_CARD});

        rect_take_left(&strip, margin);
        for (int column = 0; column < columns; column++)
            draw_cell(scene, cells[row * columns + column], font, table->alignment[column],
                      rect_take_left(&strip, widths[column]));
    }

    scene_line(scene, (Point){0, ROW_PITCH}, (Point){rest.width, ROW_PITCH},
               (Paint){.line = COLOUR_BLACK, .line_width = 0.8});
    return scene;
}

/* ---- Outlines ---- */

static int parent_of(const IndentedLines *outline, int row)
{
    int parent = row - 1;
    while (parent >= 0 && outline->lines[parent]->indent >= outline->lines[row]->indent)
        parent--;
    return parent;
}

/* As much of a row's branch as lies within the scene. */
static void draw_branch(Scene *scene, const IndentedLines *outline, int row, int first,
                        double margin)
{
    const double clearance = 3;
    int parent = parent_of(outline, row);
    if (parent == NO_ROW)
        return;

    double x = margin + outline->lines[parent]->indent * INDENT + INDENT / 3;
    double top = fmax(0, (parent + 1 - first) * ROW_PITCH);
    double y = (row - first + 0.5) * ROW_PITCH;
    Paint paint = {.line = COLOUR_DARK, .line_width = 0.9};

    if (y < scene->size.height) {
        double end = margin + outline->lines[row]->indent * INDENT - clearance;
        const Point way[] = {{x, top}, {x, y}, {end, y}};
        scene_polyline(scene, way, G_N_ELEMENTS(way), paint);
    } else if (top < scene->size.height) {
        scene_line(scene, (Point){x, top}, (Point){x, scene->size.height}, paint);
    }
}

Scene *outline_scene(const IndentedLines *outline, int first, int count, TextMeasure *measure)
{
    double margin = outline->has_marks ? MARK_WIDTH + 2 : 0;
    double widest = 0;
    for (int row = 0; row < outline->count; row++) {
        const ChipLine *line = outline->lines[row];
        widest = fmax(widest, line->indent * INDENT + width_of(line, measure));
    }
    Scene *scene = scene_new(measure, (Size){margin + widest + 2, count * ROW_PITCH});

    for (int row = first; row < first + count; row++) {
        const ChipLine *line = outline->lines[row];
        Rect strip = {0, (row - first) * ROW_PITCH, scene->size.width, ROW_PITCH};
        if (row == outline->marked_row)
            mark_row(scene, strip);

        Point at = {margin + line->indent * INDENT, rect_middle(strip).y};
        scene_chip_line(scene, line, (Font){.size = ROWS_FONT}, at);
    }

    for (int row = first; row < outline->count; row++)
        draw_branch(scene, outline, row, first, margin);
    return scene;
}

/* ---- Trees ---- */

static bool is_leaf(const IndentedLines *outline, int row)
{
    return row + 1 == outline->count ||
           outline->lines[row + 1]->indent <= outline->lines[row]->indent;
}

/* Each leaf has a column, and any other box stands over the middle of its leaves. */
static double middle_column(const IndentedLines *outline, int row)
{
    int before = 0;
    for (int other = 0; other < row; other++)
        if (is_leaf(outline, other))
            before++;

    int own = is_leaf(outline, row) ? 1 : 0;
    for (int other = row + 1; other < outline->count; other++) {
        if (outline->lines[other]->indent <= outline->lines[row]->indent)
            break;
        if (is_leaf(outline, other))
            own++;
    }
    return before + own / 2.0;
}

Scene *outline_tree_scene(const IndentedLines *outline, TextMeasure *measure)
{
    const double padding = 3;
    const double box_height = 24;
    const double level_pitch = 40;

    double column_width = 0;
    int levels = 0;
    for (int row = 1; row < outline->count; row++) {
        column_width = fmax(column_width, width_of(outline->lines[row], measure) + 5 * padding);
        levels = MAX(levels, outline->lines[row]->indent);
    }

    double leaves = 2 * middle_column(outline, 0);
    double width = fmax(leaves * column_width, width_of(outline->lines[0], measure) + 3 * padding);
    Scene *scene = scene_new(measure, (Size){width, levels * level_pitch + box_height});

    g_autofree Rect *boxes = g_new0(Rect, (size_t)outline->count);
    for (int row = 0; row < outline->count; row++) {
        const ChipLine *line = outline->lines[row];
        Point middle = {middle_column(outline, row) * width / leaves,
                        line->indent * level_pitch + box_height / 2};
        Rect box = rect_around(middle, (Size){width_of(line, measure) + 2 * padding, box_height});
        boxes[row] = box;

        int parent = parent_of(outline, row);
        if (parent != NO_ROW)
            scene_line(scene, (Point){rect_middle(boxes[parent]).x, rect_bottom(boxes[parent])},
                       (Point){middle.x, box.y}, (Paint){.line = COLOUR_DARK});

        scene_box(scene, box, (Paint){COLOUR_CARD, COLOUR_DARK, .radius = 4});
        scene_chip_line(scene, line, (Font){.size = ROWS_FONT}, (Point){box.x + padding, middle.y});
    }
    return scene;
}
