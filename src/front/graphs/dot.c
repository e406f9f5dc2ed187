/* Writes a diagram's nodes and edges as DOT statements, and its grids as HTML-like labels. */
#include "front/graphs/dot.h"

#include <math.h>

static const double POINTS_PER_INCH = 72;
static const double USUAL_ARROWHEAD = 10; /* in points, at an arrowsize of 1 */

/* To two decimal places, and with a point whatever the locale. */
static void append_number(GString *dot, double number)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    double rounded = round(number * 100) / 100;
    g_string_append(dot, g_ascii_formatd(digits, sizeof digits, "%.10g", rounded));
}

static void append_number_attribute(GString *dot, const char *name, double number)
{
    g_string_append_printf(dot, " %s=", name);
    append_number(dot, number);
}

/* Graphviz counts y upwards from the foot of the page. */
static void append_point(GString *dot, const Diagram *diagram, const char *before, Point point)
{
    g_string_append(dot, before);
    append_number(dot, point.x);
    g_string_append_c(dot, ',');
    append_number(dot, diagram->size.height - point.y);
}

static void append_point_attribute(GString *dot, const Diagram *diagram, const char *name,
                                   Point point)
{
    g_string_append_printf(dot, " %s=", name);
    append_point(dot, diagram, "\"", point);
    g_string_append_c(dot, '"');
}

/* ---- Labels ---- */

static void append_cell_text(GString *dot, const GridCell *cell)
{
    const char *text = *cell->text != '\0' ? cell->text : " "; /* a font may not be empty */
    g_autofree char *markup = g_markup_escape_text(text, -1);
    g_autoptr(GString) escaped = g_string_new(markup);
    g_string_replace(escaped, "\\", "\\\\", 0); /* or Graphviz would put the node's name for \N */
    g_string_replace(escaped, "]", "&#93;", 0); /* or its XML parser would wait for a "]]>" */

    g_string_append_printf(dot, "<font point-size=\"%d\" color=\"%s\">", cell->font_size,
                           cell->colour);
    if (cell->bold)
        g_string_append_printf(dot, "<b>%s</b>", escaped->str);
    else
        g_string_append(dot, escaped->str);
    g_string_append(dot, "</font>");
}

static void append_cell(GString *dot, const Grid *grid, const GridRow *row, int column)
{
    const GridCell *cell = &row->cells[column];
    g_string_append_printf(dot, "<td width=\"%d\" height=\"%d\"",
                           grid_cell_width(grid, row, column), row->height);
    if (row->count < grid->columns)
        g_string_append_printf(dot, " colspan=\"%d\"", grid->columns);
    if (cell->fill != NULL)
        g_string_append_printf(dot, " bgcolor=\"%s\"", cell->fill);
    if (cell->boxed)
        g_string_append(dot, " border=\"1\"");
    if (cell->dashed)
        g_string_append(dot, " style=\"dashed\"");
    if (cell->flush_left)
        g_string_append(dot, " align=\"left\"");
    g_string_append(dot, ">");

    append_cell_text(dot, cell);
    g_string_append(dot, "</td>");
}

static void append_label(GString *dot, const Grid *grid)
{
    g_string_append_printf(
        dot, " label=<<table cellborder=\"0\" cellspacing=\"%d\" cellpadding=\"0\"", grid->spacing);
    g_string_append_printf(dot, " border=\"%d\" color=\"%s\"", grid->border, grid->border_colour);
    if (grid->fill != NULL)
        g_string_append_printf(dot, " bgcolor=\"%s\"", grid->fill);
    if (grid->is_rounded)
        g_string_append(dot, grid->dashed ? " style=\"rounded,dashed\"" : " style=\"rounded\"");
    else if (grid->dashed)
        g_string_append(dot, " style=\"dashed\"");
    g_string_append(dot, ">");

    for (guint i = 0; i < grid->rows->len; i++) {
        const GridRow *row = grid_row(grid, i);
        g_string_append(dot, "<tr>");
        for (int column = 0; column < row->count; column++)
            append_cell(dot, grid, row, column);
        g_string_append(dot, "</tr>");
    }
    g_string_append(dot, "</table>>");
}

/* ---- Nodes and edges. Each leaves its list of attributes open. ---- */

static void begin_node(GString *dot, const DiagramNode *node)
{
    g_string_append_printf(dot, "\t%s [", node->name);
    if (node->grid != NULL) {
        append_label(dot, node->grid);
        return;
    }

    g_string_append_printf(dot, " shape=point color=\"%s\"", node->dot_colour);
    append_number_attribute(dot, "width", 2 * node->dot_radius / POINTS_PER_INCH);
}

static const char *direction_of(const DiagramEdge *edge)
{
    if (edge->has_tail)
        return edge->has_head ? "both" : "back";
    return edge->has_head ? "forward" : "none";
}

static void begin_edge(GString *dot, const Diagram *diagram, const DiagramEdge *edge)
{
    static const char *const styles[] = {
        [LINE_SOLID] = "solid", [LINE_DASHED] = "dashed", [LINE_DOTTED] = "dotted"};
    g_string_append_printf(dot, "\t%s -> %s [", diagram_node(diagram, edge->from)->name,
                           diagram_node(diagram, edge->to)->name);
    g_string_append_printf(dot, " color=\"%s\" style=%s dir=%s", edge->colour,
                           styles[edge->pattern], direction_of(edge));
    append_number_attribute(dot, "penwidth", edge->width);
    if (edge->label != NULL)
        append_label(dot, edge->label);
}

static void append_route(GString *dot, const Diagram *diagram, const DiagramEdge *edge)
{
    g_string_append(dot, " pos=\"");
    if (edge->has_tail) {
        append_point(dot, diagram, "s,", edge->tail_tip);
        g_string_append_c(dot, ' ');
    }
    if (edge->has_head) {
        append_point(dot, diagram, "e,", edge->head_tip);
        g_string_append_c(dot, ' ');
    }
    for (guint i = 0; i < edge->route->len; i++)
        append_point(dot, diagram, i > 0 ? " " : "", g_array_index(edge->route, Point, i));
    g_string_append_c(dot, '"');

    if (edge->has_head) {
        double length = point_distance(edge_route_end(edge), edge->head_tip);
        append_number_attribute(dot, "arrowsize", length / USUAL_ARROWHEAD);
    }
    if (edge->label != NULL)
        append_point_attribute(dot, diagram, "lp", edge->label_middle);
}

static void end_statement(GString *dot, Sink *sink)
{
    sink_text(sink, dot->str);
    sink_line(sink, " ];");
    g_string_truncate(dot, 0);
}

/* ---- Whole graphs ---- */

/* The graph names its own layout engine, so that it needs no option on dot's command line. */
static void write_opening(Sink *sink, const char *layout)
{
    sink_line(sink, "digraph hanoi {");
    sink_text(sink, "\tgraph [ ");
    sink_text(sink, layout);
    sink_line(sink, " bgcolor=\"" COLOUR_WHITE "\" margin=0 pad=0 ];");
    sink_line(sink, "\tnode [ shape=plain fontname=\"" SANS_FAMILIES "\" ];");
    sink_line(sink, "\tedge [ fontname=\"" SANS_FAMILIES "\" ];");
}

/* Unseen dots in two corners make the drawing as large as its page. They have a real size, since
 * versions of Graphviz differ on the least size of a dot. */
static void write_corners(GString *dot, const Diagram *diagram, Sink *sink)
{
    const double radius = 9;
    const struct {
        const char *name;
        Point middle;
    } corners[] = {{"bottom_left", {radius, diagram->size.height - radius}},
                   {"top_right", {diagram->size.width - radius, radius}}};

    for (size_t i = 0; i < G_N_ELEMENTS(corners); i++) {
        g_string_append_printf(dot, "\t%s [ shape=point style=invis", corners[i].name);
        append_number_attribute(dot, "width", 2 * radius / POINTS_PER_INCH);
        append_point_attribute(dot, diagram, "pos", corners[i].middle);
        end_statement(dot, sink);
    }
}

void dot_write(const Diagram *diagram, Sink *sink)
{
    g_autoptr(GString) dot = g_string_new(NULL);
    write_opening(sink, "layout=nop2");

    for (guint i = 0; i < diagram->nodes->len; i++) {
        const DiagramNode *node = diagram_node(diagram, (int)i);
        begin_node(dot, node);
        append_point_attribute(dot, diagram, "pos", node->middle);
        end_statement(dot, sink);
    }

    for (guint i = 0; i < diagram->edges->len; i++) {
        const DiagramEdge *edge = g_ptr_array_index(diagram->edges, i);
        begin_edge(dot, diagram, edge);
        append_route(dot, diagram, edge);
        end_statement(dot, sink);
    }

    write_corners(dot, diagram, sink);
    sink_line(sink, "}");
}

void dot_write_unplaced(const Diagram *diagram, Sink *sink)
{
    g_autoptr(GString) dot = g_string_new(NULL);
    write_opening(sink, "layout=dot ranksep=0.52");

    for (guint i = 0; i < diagram->nodes->len; i++) {
        begin_node(dot, diagram_node(diagram, (int)i));
        end_statement(dot, sink);
    }

    for (guint i = 0; i < diagram->edges->len; i++) {
        begin_edge(dot, diagram, g_ptr_array_index(diagram->edges, i));
        append_number_attribute(dot, DOT_EDGE_INDEX, i);
        end_statement(dot, sink);
    }
    sink_line(sink, "}");
}
