/*
 * Nodes and the edges between them: a call tree, or the graph of a puzzle's positions.
 * A diagram is drawn as a scene. It also knows what joins what, so it can be written as DOT.
 */
#ifndef VIEW_SCENE_DIAGRAM_H
#define VIEW_SCENE_DIAGRAM_H

#include "view/scene/grid.h"

typedef struct {
    char *name; /* letters and digits, and unique in its diagram */
    Point middle;
    Grid *grid; /* NULL for a dot, */
    double dot_radius;
    const char *dot_colour;
} DiagramNode;

typedef enum { LINE_SOLID, LINE_DASHED, LINE_DOTTED } LinePattern;

typedef struct {
    int from, to; /* indexes of nodes */
    const char *colour;
    double width;
    LinePattern pattern;

    /* Points: a start, and then three for each cubic Bézier curve. Empty until it is laid out. */
    GArray *route;

    /* An arrowhead reaches from an end of the route to its tip. */
    bool has_head, has_tail;
    Point head_tip, tail_tip;

    Grid *label; /* or NULL */
    Point label_middle;
} DiagramEdge;

typedef struct {
    TextMeasure *measure;
    Size size;
    GPtrArray *nodes, *edges; /* it owns these, and their grids */
} Diagram;

Diagram *diagram_new(TextMeasure *measure, Size size);
void diagram_free(Diagram *diagram);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Diagram, diagram_free)

/* Nodes have indexes from 0, in the order that they are added. */
DiagramNode *diagram_add_node(Diagram *diagram, const char *name, Grid *grid, Point middle);

/* A thin, dark, solid edge, with no route yet. */
DiagramEdge *diagram_add_edge(Diagram *diagram, int from, int to);

static inline DiagramNode *diagram_node(const Diagram *diagram, int index)
{
    return g_ptr_array_index(diagram->nodes, index);
}

/* These lengthen an edge's route. */
void edge_start_at(DiagramEdge *edge, Point start);
void edge_line_to(DiagramEdge *edge, Point to);
void edge_curve_to(DiagramEdge *edge, Point control_1, Point control_2, Point to);

Point edge_route_end(const DiagramEdge *edge);

/* Routes an edge straight from outline to outline, with room for the arrowheads that it has. */
void diagram_route_straight(const Diagram *diagram, DiagramEdge *edge, double arrowhead);

/* Gives a diagram a new size, with what it holds in the middle. */
void diagram_centre_on(Diagram *diagram, Size page);

/* The caller frees the scene. */
Scene *diagram_scene(const Diagram *diagram);

/* The same without the nodes named "legend" and "notes", and cropped. */
Scene *diagram_cropped_scene(const Diagram *diagram);

#endif
