/* Draws a grid key. A version's row stays on one page, and each page repeats the headings. */
#include "front/paper/worksheet_pdf_grid.h"

#include <math.h>

#include "front/paper/points_text.h"
#include "front/paper/sheet_parts.h"
#include "front/paper/worksheet_pdf_style.h"

static const double CELL_FONT_SIZE = 8.5;
static const double SMALLEST_CELL_FONT_SIZE = 7;
static const double CELL_PADDING = 3;
static const Paint RULE_PAINT = {.line = COLOUR_FAINT, .line_width = 0.5};

typedef struct {
    const GPtrArray *table;
    double *widths; /* of its columns, with their padding */
    double font_size;
} Layout;

/* ---- Tables ---- */

static double natural_width(TextMeasure *measure, const GridColumn *column)
{
    const double widest_character = 0.75 * CELL_FONT_SIZE;
    double width = 0;
    for (guint row = 0; row < column->cells->len; row++) {
        Font font = {.size = CELL_FONT_SIZE, .bold = row == 0};
        g_auto(GStrv) lines = g_strsplit(column->cells->pdata[row], "\n", -1);
        for (char **line = lines; *line != NULL; line++)
            width = fmax(width, measure_width(measure, *line, font));
    }

    /* What is wider than the grid allows for, such as a very long name, is wrapped. */
    return fmin(width, widest_character * (column->width + 1)) + 3 * CELL_PADDING;
}

/* A table that is too wide shrinks, and its font with it. A narrow one gets some more room. */
static Layout lay_out(const Pages *pages, const GPtrArray *table)
{
    const double most_stretch = 1.5;
    Layout layout = {table, g_new(double, table->len), CELL_FONT_SIZE};
    double total = 0;
    for (guint i = 0; i < table->len; i++) {
        layout.widths[i] = natural_width(pages->measure, table->pdata[i]);
        total += layout.widths[i];
    }

    double scale = fmin(pages->body.width / total, most_stretch);
    for (guint i = 0; i < table->len; i++)
        layout.widths[i] *= scale;
    layout.font_size = CLAMP(scale * CELL_FONT_SIZE, SMALLEST_CELL_FONT_SIZE, CELL_FONT_SIZE);
    return layout;
}

/* Returns the height that it takes. */
static double draw_cell(Scene *strip, const char *text, Font font, double left, double width)
{
    double pitch = LINE_PITCH * font.size;
    double y = CELL_PADDING;
    g_auto(GStrv) lines = measure_wrap(strip->measure, text, font, width - 2 * CELL_PADDING);
    for (char **line = lines; *line != NULL; line++) {
        scene_text(strip, *line, font, (Point){left + CELL_PADDING, y + pitch / 2}, ANCHOR_LEFT);
        y += pitch;
    }
    return y + CELL_PADDING;
}

static Column *make_row(const Pages *pages, const Layout *layout, int row)
{
    Column *column = column_new(pages->measure, pages->body.width);
    Scene *strip = column_add_strip(column, 0);
    Font font = {.size = layout->font_size, .bold = row == 0};

    double left = 0;
    for (guint i = 0; i < layout->table->len; i++) {
        const char *text = grid_cell(layout->table, i, row);
        double height = draw_cell(strip, text, font, left, layout->widths[i]);
        strip->size.height = fmax(strip->size.height, height);
        left += layout->widths[i];
    }

    left = 0;
    for (guint i = 0; i < layout->table->len; i++) {
        scene_box(strip, (Rect){left, 0, layout->widths[i], strip->size.height}, RULE_PAINT);
        left += layout->widths[i];
    }
    return column;
}

static void add_table(Pages *pages, const GPtrArray *table, int versions)
{
    Layout layout = lay_out(pages, table);
    g_autoptr(Column) headings = make_row(pages, &layout, 0);

    for (int version = 1; version <= versions; version++) {
        g_autoptr(Column) row = make_row(pages, &layout, version);
        double needed = column_height(row) + (version == 1 ? column_height(headings) : 0);
        bool is_on_new_page = pages_make_room(pages, needed);
        if (version == 1 || is_on_new_page)
            pages_add(pages, headings);
        pages_add(pages, row);
    }

    pages_skip(pages, BLOCK_GAP);
    g_free(layout.widths);
}

/* ---- Reasons ---- */

static void add_code_lines(Column *column, TextPool *pool, const GPtrArray *lines)
{
    const Font font = {.size = CELL_FONT_SIZE, .mono = true};
    for (guint i = 0; i < lines->len; i++)
        column_add_code(column, styled_new(pool, lines->pdata[i]), font, INDENT);
}

static void add_explanation(Column *column, const Sheet *sheet, const Block *block)
{
    if (block->kind == BLOCK_CODE) {
        g_autoptr(GPtrArray) lines = code_lines(sheet->pool, block);
        add_code_lines(column, sheet->pool, lines);
    } else if (block->kind == BLOCK_QUESTION) {
        column_add_paragraph(column, label_with_points(sheet, block), STRONG_FONT, 0);
        column_add_paragraph(column, block->question->prompt, ASIDE_FONT, 0);
        column_add_paragraph(column, reason_without_quotes(block->question), ASIDE_FONT, INDENT);
    } else {
        g_autoptr(GPtrArray) lines = block_exhibit(sheet, block);
        add_code_lines(column, sheet->pool, lines);
        column_add_paragraph(column, block->text, ASIDE_FONT, 0);
    }
}

static void add_introduction(Column *column, const char *heading, const char *text)
{
    column_add_paragraph(column, heading, STRONG_FONT, 0);
    column_add_paragraph(column, text, ASIDE_FONT, 0);
    column_add_space(column, SMALL_GAP);
}

static void add_reasons(Pages *pages, const Sheet *sheet)
{
    bool is_first = true;
    for (int i = 0; i < sheet_length(sheet); i++) {
        const Block *block = sheet_block(sheet, i);
        if (!grid_explains(block))
            continue;

        /* The heading stays with what follows it. */
        g_autoptr(Column) column = column_new(pages->measure, pages->body.width);
        if (is_first)
            add_introduction(column, SAY(sheet->pool, MSG_GRID_REASONS),
                             SAY(sheet->pool, MSG_GRID_REASONS_ARE_OF_FIRST));
        is_first = false;

        add_explanation(column, sheet, block);
        pages_add(pages, column);
        pages_skip(pages, BLOCK_GAP / 2);
    }
}

void pages_add_grid(Pages *pages, const KeyGrid *grid)
{
    g_autoptr(Column) column = column_new(pages->measure, pages->body.width);
    add_introduction(column, grid->heading, grid->legend);
    pages_add(pages, column);

    for (guint i = 0; i < grid->tables->len; i++)
        add_table(pages, grid->tables->pdata[i], grid->versions);
    add_reasons(pages, grid->first);
}
