/* The call tree as a Graphviz graph. */
#ifndef FRONT_GRAPHS_TREE_GRAPH_H
#define FRONT_GRAPHS_TREE_GRAPH_H

#include "front/graphs/figure.h"
#include "front/graphs/press.h"

bool tree_graph_print(Press *press, Figure *figure, GraphFormat format, Sink *sink,
                      HanoiError *error);

/* Draws a tree that is not merged in a place on someone else's page. */
bool tree_graph_draw(const Figure *figure, cairo_surface_t *surface, cairo_rectangle_t place);

#endif
