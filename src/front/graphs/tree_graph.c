#include "front/graphs/tree_graph.h"

#include <math.h>

#include "messages/error.h"

/* Graphviz counts y upward from the foot of the page. Whole points keep the file the same in
 * every locale. */
typedef struct {
    const Figure *figure;
    Agraph_t *graph;
    double left, top; /* where the layout's corner is on the page */
} Plot;

static const char *point(const Plot *plot, double x, double y)
{
    return pool_printf(plot->figure->look.narrator.pool, "%ld,%ld", lround(plot->left + x),
                       lround(plot->top - y));
}

static Agnode_t *node_of(Agraph_t *graph, const Tree *tree, int index)
{
    char name[32];
    g_snprintf(name, sizeof name, "%s%d", item_is_frame(tree_item(tree, index)) ? "call" : "move",
               index);
    return agnode(graph, name, TRUE);
}

static Agnode_t *add_item(Agraph_t *graph, const Look *look, int index)
{
    Agnode_t *node = node_of(graph, look->tree, index);
    Label label = look_of_item(look, tree_item(look->tree, index));
    graph_set_label(node, &label);
    return node;
}

static Agedge_t *add_edge(Agraph_t *graph, const Look *look, int from, int to, const Item *item)
{
    Agedge_t *edge =
        agedge(graph, node_of(graph, look->tree, from), node_of(graph, look->tree, to), NULL, TRUE);
    Label swap = look_of_swap(look, item);
    if (look->tree->links != NULL)
        graph_set(edge, "style", "%s", look_of_link(item));
    else if (swap.row_count > 0)
        graph_set_label(edge, &swap);
    State state = item_state(item, look->moment);
    if (state == STATE_FUTURE)
        graph_set(edge, "color", "#999999");
    if (state == STATE_LIVE && item_is_frame(item) && look->tree->links == NULL)
        graph_set(edge, "penwidth", "2");
    return edge;
}

/* Out of the foot of one box, round a bend, and straight down to y. */
static const char *descent(const Plot *plot, const Spot *from, const Spot *to, double y)
{
    double reach = from->size.width / 3.0;
    double x = from->x + CLAMP((to->x - from->x) / 2, -reach, reach);
    double foot = from->top + from->size.height + 1;
    double middle = (foot + to->entry) / 2;
    const char *bottom = point(plot, to->x, y);
    const char *entry = point(plot, to->x, to->entry);
    return pool_printf(plot->figure->look.narrator.pool, "%s %s %s %s %s %s %s",
                       point(plot, x, foot), point(plot, x, middle + 2),
                       point(plot, to->x, middle - 2), entry, entry, bottom, bottom);
}

static void route_edge(const Plot *plot, Agedge_t *edge, const Item *item, const Spot *to)
{
    const Spot *from = &plot->figure->layout.spots[item->source];
    int arrow = layout_arrow_length(&plot->figure->look);
    double head = MIN(arrow - 2, 10);
    if (item->kind == ITEM_CALL) {
        graph_set(edge, "pos", "e,%s %s", point(plot, to->x, to->top - 1),
                  descent(plot, from, to, to->top - 1 - head));
    } else if (item->kind == ITEM_ROUND) {
        double y = to->top + to->size.height / 2.0;
        double tip = to->x - to->size.width / 2.0 - 1;
        const char *start = point(plot, from->x + from->size.width / 2.0, y);
        const char *end = point(plot, tip - head, y);
        graph_set(edge, "pos", "e,%s %s %s %s %s", point(plot, tip, y), start, start, end, end);
    } else {
        graph_set(edge, "pos", "%s", descent(plot, from, to, to->top));
        graph_set(edge, "style", "dotted");
        graph_set(edge, "dir", "none");
    }
    if (to->swap.height > 0)
        graph_set(edge, "lp", "%s",
                  point(plot, to->x, to->top - arrow - 1 - to->swap.height / 2.0));
}

static Agnode_t *add_text(Agraph_t *graph, const char *name, Label label)
{
    if (label.row_count == 0)
        return NULL;
    Agnode_t *node = agnode(graph, (char *)name, TRUE);
    graph_set_label(node, &label);
    return node;
}

static void place_text(const Plot *plot, const char *name, Label label, int left)
{
    GraphSize size = label_size(&label);
    Agnode_t *node = add_text(plot->graph, name, label);
    if (node != NULL)
        graph_set(node, "pos", "%s", point(plot, left + size.width / 2.0, size.height / 2.0));
}

/* Unseen dots in two corners make the drawing as large as its page. They have a real size, since
 * versions of Graphviz differ on the least size of a dot. */
static void add_corners(Agraph_t *graph, GraphSize page)
{
    const int radius = 9; /* in points: half the width, which is in inches */
    Agnode_t *corners[] = {agnode(graph, (char *)"bottom_left", TRUE),
                           agnode(graph, (char *)"top_right", TRUE)};
    for (size_t i = 0; i < G_N_ELEMENTS(corners); i++) {
        graph_set(corners[i], "shape", "point");
        graph_set(corners[i], "width", "0.25");
        graph_set(corners[i], "style", "invis");
    }

    graph_set(corners[0], "pos", "%d,%d", radius, radius);
    graph_set(corners[1], "pos", "%d,%d", page.width - radius, page.height - radius);
}

static Agraph_t *graph_of_tree(const Figure *figure)
{
    const Look *look = &figure->look;
    Plot plot = {.figure = figure,
                 .graph = graph_new("nop2"),
                 .left = (figure->page.width - figure->layout.size.width) / 2.0,
                 .top = (figure->page.height + figure->layout.size.height) / 2.0};
    for (int i = 1; i < tree_size(figure->tree); i++) {
        const Item *item = tree_item(figure->tree, i);
        const Spot *spot = &figure->layout.spots[i];
        graph_set(add_item(plot.graph, look, i), "pos", "%s",
                  point(&plot, spot->x, spot->top + spot->size.height / 2.0));
        if (item->source > 0)
            route_edge(&plot, add_edge(plot.graph, look, item->source, i, item), item, spot);
        pool_clear(look->narrator.pool);
    }
    place_text(&plot, "legend", look_of_legend(look), 0);
    place_text(&plot, "notes", look_of_notes(look),
               figure->layout.size.width - figure->layout.notes.width);
    add_corners(plot.graph, figure->page);
    return plot.graph;
}

/* A merged tree has no moves to keep in order, so dot may arrange it. */
static Agraph_t *graph_of_merged_tree(const Look *look)
{
    Agraph_t *graph = graph_new("dot");
    graph_set(graph, "ranksep", "0.52");
    add_text(graph, "legend", look_of_legend(look));
    for (int i = 1; i < tree_size(look->tree); i++)
        add_item(graph, look, i);
    for (guint i = 0; i < look->tree->links->len; i++) {
        Link link = g_array_index(look->tree->links, Link, i);
        Item callee = *tree_item(look->tree, link.callee);
        callee.before = link.event != NULL ? link.event->frame : NULL;
        Agedge_t *edge = add_edge(graph, look, link.caller, link.callee, &callee);
        if (callee.is_blank && link.event != NULL) { /* which call is meant, without its swap */
            Label line = {.ruler = look->ruler, .size = look->size};
            label_add_line(&line, (Cell){.text = SAY(look->narrator.pool, MSG_TREE_LINE,
                                                     NUMBER("line", link.event->line))});
            graph_set_label(edge, &line);
        }
    }
    add_text(graph, "notes", look_of_notes(look));
    return graph;
}

static bool measure_merged(const Look *look, GraphSize *size)
{
    Agraph_t *graph = graph_of_merged_tree(look);
    bool measured = graph_measure(graph, size);
    agclose(graph);
    return measured;
}

static bool fits_page(GraphSize size, Page page)
{
    return size.width + 2 * page.margin <= page.size.width &&
           size.height + 2 * page.margin <= page.size.height;
}

/* Gives the figure the largest text that fits, and finds the size of the drawing. */
static bool fit_merged(Figure *figure, GraphSize *size)
{
    Page page = page_of(figure->options.paper);
    Look *look = &figure->look;
    if (!measure_merged(look, size))
        return false;

    if (size->width + 2 * page.margin > page.size.width) {
        short_names_choose(trace_puzzle(look->narrator.trace), false, &figure->short_names);
        look->narrator.peg_names = figure->short_names.of;
        if (!measure_merged(look, size))
            return false;
    }

    for (Look larger = *look; fits_page(*size, page) && larger.size < LARGEST_TEXT;) {
        larger.size += 2;
        GraphSize larger_size;
        if (!measure_merged(&larger, &larger_size))
            return false;
        if (!fits_page(larger_size, page))
            break;
        *look = larger;
        *size = larger_size;
    }

    figure->page = page_around(*size, figure->options.paper);
    return true;
}

/* NULL if Graphviz fails. */
static Agraph_t *padded_merged_graph(Figure *figure)
{
    GraphSize size;
    if (!fit_merged(figure, &size))
        return NULL;

    Agraph_t *graph = graph_of_merged_tree(&figure->look);
    graph_centre(graph, size, figure->page);
    return graph;
}

bool tree_graph_print(Press *press, Figure *figure, GraphFormat format, Sink *sink,
                      HanoiError *error)
{
    Agraph_t *graph = figure->options.merge ? padded_merged_graph(figure) : graph_of_tree(figure);
    if (graph == NULL)
        return FAIL(error, MSG_GRAPHVIZ_FAILED);

    bool printed = press_print(press, graph, figure->page, format, sink, error);
    agclose(graph);
    pool_clear(figure->look.narrator.pool);
    return printed;
}

bool tree_graph_draw(const Figure *figure, cairo_surface_t *surface, cairo_rectangle_t place)
{
    Agraph_t *graph = graph_of_tree(figure);
    bool drawn = graph_draw(graph, figure->page, surface, place);
    agclose(graph);
    return drawn;
}
