/* Building a graph with libcgraph, and turning it into bytes with libgvc. */
#ifndef EXPORT_GRAPH_H
#define EXPORT_GRAPH_H

#include <cairo.h>
#include <cgraph.h>

#include "base/sink.h"
#include "draw/label.h"

typedef enum { GRAPH_DOT, GRAPH_SVG, GRAPH_PNG, GRAPH_PDF } GraphFormat;

/* Prints one graph or a series of them. */
typedef struct Press Press;

/* A graph that names its own layout engine, so that plain dot draws it as we do. */
Agraph_t *graph_new(const char *engine);

/* These take a graph, a node or an edge. */
void graph_set(void *object, const char *attribute, const char *format, ...) G_GNUC_PRINTF(3, 4);
void graph_set_html(void *object, const char *attribute, const Label *label);
void graph_set_label(void *object, const Label *label);

/* Pads a drawing of this size to fill a page. */
void graph_centre(Agraph_t *graph, Size size, Size page);

/* Lays the graph out just to measure it. */
Size graph_measure(Agraph_t *graph);

/* Draws a graph of this size, as vectors, in a place on a page. It shrinks if it must. */
bool graph_draw(Agraph_t *graph, Size size, cairo_surface_t *surface, cairo_rectangle_t place);

cairo_surface_t *pdf_new(Sink *sink, Size page);

Press *press_new(void);
void press_free(Press *press);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Press, press_free)

/* Prints a graph that fills a page of this size. As PDF, each graph is a further page of one
 * document, which press_finish completes. */
bool press_print(Press *press, Agraph_t *graph, Size page, GraphFormat format, Sink *sink,
                 HanoiError *error);
void press_finish(Press *press);

#endif
