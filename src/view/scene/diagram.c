/* Builds a diagram, routes its edges, and draws it as a scene. */
#include "view/scene/diagram.h"

#include <assert.h>
#include <math.h>

#include "view/scene/crop.h"

enum { POINTS_PER_CURVE = 3 };

static void node_free(void *element)
{
    DiagramNode *node = element;
    g_free(node->name);
    g_clear_pointer(&node->grid, grid_free);
    g_free(node);
}

static void edge_free(void *element)
{
    DiagramEdge *edge = element;
    g_array_unref(edge->route);
    g_clear_pointer(&edge->label, grid_free);
    g_free(edge);
}

Diagram *diagram_new(TextMeasure *measure, Size size)
{
    Diagram *diagram = g_new(Diagram, 1);
    *diagram = (Diagram){measure, size, g_ptr_array_new_with_free_func(node_free),
                         g_ptr_array_new_with_free_func(edge_free)};
    return diagram;
}

void diagram_free(Diagram *diagram)
{
    g_ptr_array_unref(diagram->nodes);
    g_ptr_array_unref(diagram->edges);
    g_free(diagram);
}

DiagramNode *diagram_add_node(Diagram *diagram, const char *name, Grid *grid, Point middle)
{
    DiagramNode *node = g_new(DiagramNode, 1);
    *node = (DiagramNode){g_strdup(name), middle, .grid = grid};
    g_ptr_array_add(diagram->nodes, node);
    return node;
}

DiagramEdge *diagram_add_edge(Diagram *diagram, int from, int to)
{
    DiagramEdge *edge = g_new(DiagramEdge, 1);
    *edge = (DiagramEdge){from, to, .colour = COLOUR_DARK, .width = 1};
    edge->route = g_array_new(FALSE, FALSE, sizeof(Point));
    g_ptr_array_add(diagram->edges, edge);
    return edge;
}

/* ---- Routes ---- */

void edge_start_at(DiagramEdge *edge, Point start)
{
    assert(edge->route->len == 0);
    g_array_append_val(edge->route, start);
}

void edge_curve_to(DiagramEdge *edge, Point control_1, Point control_2, Point to)
{
    Point points[POINTS_PER_CURVE] = {control_1, control_2, to};
    g_array_append_vals(edge->route, points, POINTS_PER_CURVE);
}

void edge_line_to(DiagramEdge *edge, Point to)
{
    edge_curve_to(edge, edge_route_end(edge), to, to);
}

static Point edge_route_start(const DiagramEdge *edge)
{
    assert(edge->route->len > 0);
    return g_array_index(edge->route, Point, 0);
}

Point edge_route_end(const DiagramEdge *edge)
{
    assert(edge->route->len > 0);
    return g_array_index(edge->route, Point, edge->route->len - 1);
}

/* Where the line from a node's middle to a point outside it crosses its outline. */
static Point outline_towards(const DiagramNode *node, Point target)
{
    if (node->grid == NULL)
        return point_towards(node->middle, target, node->dot_radius);

    Size size = grid_size(node->grid);
    double to_side = (size.width / 2 + node->grid->border) / fabs(target.x - node->middle.x);
    double to_top = (size.height / 2 + node->grid->border) / fabs(target.y - node->middle.y);
    double share = fmin(to_side, to_top);
    return point_towards(node->middle, target, share * point_distance(node->middle, target));
}

void diagram_route_straight(const Diagram *diagram, DiagramEdge *edge, double arrowhead)
{
    const DiagramNode *from = diagram_node(diagram, edge->from);
    const DiagramNode *to = diagram_node(diagram, edge->to);
    edge->tail_tip = outline_towards(from, to->middle);
    edge->head_tip = outline_towards(to, from->middle);
    arrowhead = fmin(arrowhead, point_distance(edge->tail_tip, edge->head_tip));

    edge_start_at(edge, point_towards(edge->tail_tip, to->middle, edge->has_tail ? arrowhead : 0));
    edge_line_to(edge, point_towards(edge->head_tip, from->middle, edge->has_head ? arrowhead : 0));
}

static void move_point(Point *point, Point shift)
{
    point->x += shift.x;
    point->y += shift.y;
}

void diagram_centre_on(Diagram *diagram, Size page)
{
    Point shift = {(page.width - diagram->size.width) / 2,
                   (page.height - diagram->size.height) / 2};
    diagram->size = page;

    for (guint i = 0; i < diagram->nodes->len; i++)
        move_point(&diagram_node(diagram, (int)i)->middle, shift);

    for (guint i = 0; i < diagram->edges->len; i++) {
        DiagramEdge *edge = g_ptr_array_index(diagram->edges, i);
        for (guint k = 0; k < edge->route->len; k++)
            move_point(&g_array_index(edge->route, Point, k), shift);
        move_point(&edge->head_tip, shift);
        move_point(&edge->tail_tip, shift);
        move_point(&edge->label_middle, shift);
    }
}

/* ---- Drawing ---- */

static void draw_edge(Scene *scene, const DiagramEdge *edge)
{
    static const Paint patterns[] = {[LINE_SOLID] = {.dash = 0},
                                     [LINE_DASHED] = {.dash = 5, .gap = 3},
                                     [LINE_DOTTED] = {.dash = 1.5, .gap = 3.5}};
    Paint paint = patterns[edge->pattern];
    paint.line = edge->colour;
    paint.line_width = edge->width;

    guint count = edge->route->len / POINTS_PER_CURVE;
    PathPiece *pieces = g_new(PathPiece, count);
    for (guint i = 0; i < count; i++) {
        const Point *points = &g_array_index(edge->route, Point, 1 + POINTS_PER_CURVE * i);
        pieces[i] = (PathPiece){points[2], .is_curved = true, .controls = {points[0], points[1]}};
    }
    scene_path(scene, edge_route_start(edge), pieces, (int)count, paint);
    g_free(pieces);

    if (edge->has_head)
        scene_arrowhead(scene, edge_route_end(edge), edge->head_tip, edge->colour);
    if (edge->has_tail)
        scene_arrowhead(scene, edge_route_start(edge), edge->tail_tip, edge->colour);
}

static void draw_grid(Scene *scene, const char *name, const Grid *grid, Point middle)
{
    scene_begin_group(scene, name);
    scene_grid(scene, grid, middle);
    scene_end_group(scene);
}

static bool is_legend(const DiagramNode *node)
{
    return g_str_equal(node->name, "legend") || g_str_equal(node->name, "notes");
}

/* Labels and nodes come after all the edges, so that no line crosses their text. */
static Scene *draw_diagram(const Diagram *diagram, bool has_legend)
{
    Scene *scene = scene_new(diagram->measure, diagram->size);
    for (guint i = 0; i < diagram->edges->len; i++)
        draw_edge(scene, g_ptr_array_index(diagram->edges, i));

    for (guint i = 0; i < diagram->edges->len; i++) {
        const DiagramEdge *edge = g_ptr_array_index(diagram->edges, i);
        if (edge->label != NULL)
            draw_grid(scene, "label", edge->label, edge->label_middle);
    }

    for (guint i = 0; i < diagram->nodes->len; i++) {
        const DiagramNode *node = diagram_node(diagram, (int)i);
        if (!has_legend && is_legend(node))
            continue;

        if (node->grid != NULL)
            draw_grid(scene, node->name, node->grid, node->middle);
        else
            scene_circle(scene, node->middle, node->dot_radius, (Paint){.fill = node->dot_colour});
    }
    return scene;
}

Scene *diagram_scene(const Diagram *diagram)
{
    return draw_diagram(diagram, true);
}

Scene *diagram_cropped_scene(const Diagram *diagram)
{
    g_autoptr(Scene) scene = draw_diagram(diagram, false);
    return scene_cropped(scene);
}
