#include "front/graphs/label.h"

#include <string.h>

void label_add_row(Label *label, const Cell *cells, int count)
{
    g_assert(label->row_count < MAX_LABEL_ROWS && count <= MAX_LABEL_COLUMNS);
    LabelRow *row = &label->rows[label->row_count++];
    memcpy(row->cells, cells, (size_t)count * sizeof *cells);
    row->count = count;
}

void label_add_line(Label *label, Cell cell)
{
    label_add_row(label, &cell, 1);
}

static int size_of(const Label *label, const Cell *cell)
{
    return cell->size != 0 ? cell->size : label->size;
}

int label_cell_width(const Label *label, Cell cell)
{
    int size = size_of(label, &cell);
    int padding = size / 5 + (cell.boxed ? 2 : 0);
    return MAX(cell.least_width, ruler_width(label->ruler, cell.text, size, cell.bold) + padding);
}

static int row_height(const Label *label, const LabelRow *row)
{
    int height = 0;
    for (const Cell *cell = row->cells; cell < row->cells + row->count; cell++)
        height = MAX(height, size_of(label, cell) * 4 / 3 + (cell->boxed ? 3 : 1));
    return height;
}

typedef struct {
    int widths[MAX_LABEL_COLUMNS];
    int count;
    int total;
} Columns;

static Columns measure_columns(const Label *label)
{
    Columns columns = {.count = 1};
    int spanning = 0;
    for (const LabelRow *row = label->rows; row < label->rows + label->row_count; row++) {
        columns.count = MAX(columns.count, row->count);
        for (int i = 0; i < row->count; i++) {
            int *widest = row->count == 1 ? &spanning : &columns.widths[i];
            *widest = MAX(*widest, label_cell_width(label, row->cells[i]));
        }
    }
    for (int i = 0; i < columns.count; i++)
        columns.total += columns.widths[i];

    int extra = (MAX(0, spanning - columns.total) + columns.count - 1) / columns.count;
    for (int i = 0; i < columns.count; i++)
        columns.widths[i] += extra;
    columns.total += extra * columns.count;
    return columns;
}

GraphSize label_size(const Label *label)
{
    GraphSize size = {.width = measure_columns(label).total};
    for (int i = 0; i < label->row_count; i++)
        size.height += row_height(label, &label->rows[i]);
    return size;
}

static void append_text(GString *html, const Label *label, const Cell *cell)
{
    g_autofree char *markup = g_markup_escape_text(*cell->text != '\0' ? cell->text : " ", -1);
    g_autoptr(GString) escaped = g_string_new(markup);
    g_string_replace(escaped, "\\", "\\\\", 0); /* or Graphviz would put the node's name for \N */
    g_string_replace(escaped, "]", "&#93;", 0); /* or its XML parser would wait for a "]]>" */
    g_string_append_printf(html, "<font point-size=\"%d\" color=\"%s\">", size_of(label, cell),
                           cell->ink != NULL ? cell->ink : "#000000");
    g_string_append_printf(html, cell->bold ? "<b>%s</b></font>" : "%s</font>", escaped->str);
}

static void append_row(GString *html, const Label *label, const LabelRow *row, Columns columns)
{
    g_string_append(html, "<tr>");
    for (int i = 0; i < row->count; i++) {
        const Cell *cell = &row->cells[i];
        g_string_append_printf(html, "<td width=\"%d\" height=\"%d\"",
                               row->count == 1 ? columns.total : columns.widths[i],
                               row_height(label, row));
        if (row->count < columns.count)
            g_string_append_printf(html, " colspan=\"%d\"", columns.count);
        if (cell->fill != NULL)
            g_string_append_printf(html, " bgcolor=\"%s\"", cell->fill);
        if (cell->boxed)
            g_string_append(html, " border=\"1\"");
        g_string_append(html, cell->flush_left ? " align=\"left\">" : ">");
        append_text(html, label, cell);
        g_string_append(html, "</td>");
    }
    g_string_append(html, "</tr>");
}

char *label_html(const Label *label)
{
    GString *html = g_string_new("<table cellborder=\"0\" cellspacing=\"0\" cellpadding=\"0\"");
    g_string_append_printf(html, " border=\"%d\" color=\"%s\"", label->border,
                           label->border_ink != NULL ? label->border_ink : "#333333");
    if (label->fill != NULL)
        g_string_append_printf(html, " bgcolor=\"%s\"", label->fill);
    g_string_append(html, label->dashed ? " style=\"dashed\">" : ">");
    Columns columns = measure_columns(label);
    for (int i = 0; i < label->row_count; i++)
        append_row(html, label, &label->rows[i], columns);
    g_string_append(html, "</table>");
    return g_string_free(html, FALSE);
}
