/* Makes a node of each item of a tree, and routes the edges between them. */
#include "view/tree/tree_diagram.h"

#include <math.h>

#include "view/tree/boxes.h"
#include "view/tree/legend.h"

static const double LONGEST_ARROWHEAD = 10;
static const double LIVE_EDGE_WIDTH = 2;

/* Edges stop this far short of a box, where its outline is. */
static const double OUTLINE = 1;

/* Item 0 is never drawn. */
static int node_of(int item)
{
    return item - 1;
}

static void add_item(Diagram *diagram, const TreeStyle *style, int index, Point middle)
{
    const Item *item = tree_item(style->tree, index);
    const char *other = style_has_pegs(style) ? "move" : "text";
    const char *kind = item_is_frame(item) ? "call" : other;
    const char *name = pool_printf(style->narrator.pool, "%s%d", kind, index);

    /* In a pane, the name also says where the call begins, for a click on the web page. */
    if (style->hides_future)
        name = CONCAT(style->narrator.pool, name, " step-",
                      pool_count(style->narrator.pool, item->first_step));
    diagram_add_node(diagram, name, tree_item_box(style, item), middle);
}

static void add_unless_empty(Diagram *diagram, const char *name, Grid *grid, Point middle)
{
    if (grid_is_empty(grid))
        grid_free(grid);
    else
        diagram_add_node(diagram, name, grid, middle);
}

/* ---- A tree that is laid out ---- */

/* Out of the foot of one box, round a bend, and straight down to y. */
static void route_down(DiagramEdge *edge, Rect from, const ItemPlace *to, double y)
{
    double from_x = rect_middle(from).x;
    double to_x = rect_middle(to->box).x;
    double reach = from.width / 3;
    double lean = CLAMP((to_x - from_x) / 2, -reach, reach);
    Point start = {from_x + lean, rect_bottom(from) + OUTLINE};

    /* The two halves of the bend overlap a little, which keeps its middle flat. */
    const double overlap = 2;
    double entry = fmin(to->entry, y);
    double middle = (start.y + entry) / 2;
    edge_start_at(edge, start);
    edge_curve_to(edge, (Point){start.x, middle + overlap}, (Point){to_x, middle - overlap},
                  (Point){to_x, entry});
    edge_line_to(edge, (Point){to_x, y});
}

/* Down past any taller boxes beside the caller, and from there straight to the callee. */
static void route_straight(DiagramEdge *edge, const ItemPlace *from, const ItemPlace *to)
{
    double x = rect_middle(from->box).x;
    edge_start_at(edge, (Point){x, rect_bottom(from->box) + OUTLINE});
    if (from->row_foot > rect_bottom(from->box))
        edge_line_to(edge, (Point){x, from->row_foot + OUTLINE});
    edge_line_to(edge, (Point){rect_middle(to->box).x, to->box.y - OUTLINE});
}

static void route_edge(DiagramEdge *edge, const TreeLayout *layout, const Item *item, int index)
{
    Rect from = layout->places[item->source].box;
    const ItemPlace *to = &layout->places[index];
    Point middle = rect_middle(to->box);
    if (item_is_at_foot(item)) {
        edge->pattern = LINE_DOTTED;
        route_down(edge, from, to, to->box.y);
        return;
    }

    double head = CLAMP(layout->arrow - 2 * OUTLINE, 0, LONGEST_ARROWHEAD);
    edge->has_head = head > 0;
    if (item->kind == ITEM_ROUND) {
        edge->head_tip = (Point){to->box.x - OUTLINE, middle.y};
        edge_start_at(edge, (Point){rect_right(from), middle.y});
        edge_line_to(edge, (Point){edge->head_tip.x - head, middle.y});
    } else {
        edge->head_tip = (Point){middle.x, to->box.y - OUTLINE};
        route_down(edge, from, to, edge->head_tip.y - head);
    }
}

static Point label_middle(const TreeLayout *layout, int index)
{
    const ItemPlace *place = &layout->places[index];
    double foot = place->box.y - layout->arrow - OUTLINE;
    return (Point){rect_middle(place->box).x, foot - place->label.height / 2};
}

static void add_edge(Diagram *diagram, const TreeStyle *style, const TreeLayout *layout, int index)
{
    const Item *item = tree_item(style->tree, index);
    Grid *label = tree_edge_label(style, item);

    /* No edge leads to the first call, so its label stands alone. */
    if (item->source == 0) {
        if (label != NULL)
            diagram_add_node(diagram, "label", label, label_middle(layout, index));
        return;
    }

    DiagramEdge *edge = diagram_add_edge(diagram, node_of(item->source), node_of(index));
    if (style_has_pegs(style) || item_is_at_foot(item))
        route_edge(edge, layout, item, index);
    else
        route_straight(edge, &layout->places[item->source], &layout->places[index]);
    edge->label = label;
    edge->label_middle = label_middle(layout, index);

    State state = item_state(item, style->cursor);
    if (state == STATE_FUTURE)
        edge->colour = COLOUR_FAINT;
    if (state == STATE_FUTURE && item_is_frame(item))
        edge->pattern = LINE_DASHED;
    if (state == STATE_LIVE && item_is_frame(item)) {
        edge->colour = COLOUR_BLACK;
        edge->width = LIVE_EDGE_WIDTH;
    }
}

Diagram *tree_diagram(const TreeStyle *style, const TreeLayout *layout)
{
    Diagram *diagram = diagram_new(style->measure, layout->size);
    for (int i = 1; i < tree_size(style->tree); i++)
        add_item(diagram, style, i, rect_middle(layout->places[i].box));
    for (int i = 1; i < tree_size(style->tree); i++)
        add_edge(diagram, style, layout, i);

    if (layout->legend.height > 0)
        diagram_add_node(diagram, "legend", tree_legend(style), rect_middle(layout->legend));

    /* The notes keep their corner, though the step's number changes their width. */
    if (layout->notes.height > 0) {
        Grid *notes = tree_notes(style);
        Point middle = {layout->notes.x + grid_size(notes).width / 2, layout->notes.height / 2};
        diagram_add_node(diagram, "notes", notes, middle);
    }
    return diagram;
}

/* ---- A merged tree ---- */

/* Labels would crowd each other here, so the line of an edge tells its swap. */
static LinePattern pattern_of_swap(const Link *link, const Item *callee)
{
    if (callee->is_blank || link->event == NULL)
        return LINE_DOTTED;

    RoleSet changed = frame_changed_roles(link->event->frame, callee->frame);
    if (changed == (1U << HANOI_TO | 1U << HANOI_AUX))
        return LINE_SOLID;
    if (changed == (1U << HANOI_FROM | 1U << HANOI_AUX))
        return LINE_DASHED;
    return LINE_DOTTED;
}

/* first_node is the index of the first item's node. */
static void add_link(Diagram *diagram, const TreeStyle *style, const Link *link, int first_node)
{
    const Item *callee = tree_item(style->tree, link->callee);
    DiagramEdge *edge = diagram_add_edge(diagram, first_node + node_of(link->caller),
                                         first_node + node_of(link->callee));
    edge->has_head = true;
    if (style_has_pegs(style))
        edge->pattern = pattern_of_swap(link, callee);
    else if (link->event == NULL)
        edge->pattern = LINE_DOTTED;
    if (item_state(callee, style->cursor) == STATE_FUTURE)
        edge->colour = COLOUR_FAINT;

    /* Its line of code says which call is meant, without giving the swap away. */
    if (callee->is_blank && link->event != NULL) {
        TextPool *pool = style->narrator.pool;
        const char *line = SAY(pool, MSG_TREE_LINE, NUMBER("line", link->event->line));
        edge->label = grid_new(style->measure, style->font_size);
        grid_add_line(edge->label, (GridCell){.text = line});
    }
}

Diagram *merged_tree_diagram(const TreeStyle *style)
{
    const Point nowhere = {0, 0};
    const Tree *tree = style->tree;
    Diagram *diagram = diagram_new(style->measure, (Size){0, 0});

    /* The legend comes first and the notes last, which puts them at the left and the right. */
    add_unless_empty(diagram, "legend", tree_legend(style), nowhere);
    int first_node = (int)diagram->nodes->len;

    for (int i = 1; i < tree_size(tree); i++)
        add_item(diagram, style, i, nowhere);
    for (guint i = 0; i < tree->links->len; i++)
        add_link(diagram, style, &g_array_index(tree->links, Link, i), first_node);

    add_unless_empty(diagram, "notes", tree_notes(style), nowhere);
    return diagram;
}
