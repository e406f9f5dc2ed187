/* Building a graph with libcgraph, and turning it into bytes with libgvc. */
#ifndef FRONT_GRAPHS_GRAPH_H
#define FRONT_GRAPHS_GRAPH_H

#include <cairo.h>
#include <cgraph.h>

#include "base/sink.h"
#include "front/graphs/label.h"

/* A graph that names its own layout engine, so that plain dot draws it as we do. */
Agraph_t *graph_new(const char *engine);

/* These take a graph, a node or an edge. */
void graph_set(void *object, const char *attribute, const char *format, ...) G_GNUC_PRINTF(3, 4);
void graph_set_html(void *object, const char *attribute, const Label *label);
void graph_set_label(void *object, const Label *label);

/* Pads a drawing of this size to fill a page. */
void graph_centre(Agraph_t *graph, GraphSize size, GraphSize page);

bool graph_write_dot(Agraph_t *graph, Sink *sink);

/* The rest lay the graph out, and are false if Graphviz reports any error. */
bool graph_measure(Agraph_t *graph, GraphSize *size);
bool graph_write_svg(Agraph_t *graph, Sink *sink);

/* Draws a graph of this size in a place on a page or an image. It shrinks if it must. */
bool graph_draw(Agraph_t *graph, GraphSize size, cairo_surface_t *surface, cairo_rectangle_t place);

#endif
