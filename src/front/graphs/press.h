/* Picture files: their formats, and writing their pages to a sink. */
#ifndef FRONT_GRAPHS_PRESS_H
#define FRONT_GRAPHS_PRESS_H

#include "front/graphs/graph.h"

typedef enum { GRAPH_DOT, GRAPH_SVG, GRAPH_PNG, GRAPH_PDF } GraphFormat;

/* Prints one graph or a series of them. */
typedef struct Press Press;

cairo_surface_t *pdf_new(Sink *sink, GraphSize page);
cairo_status_t png_write(cairo_surface_t *image, Sink *sink);

Press *press_new(void);
void press_free(Press *press);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Press, press_free)

/* Prints a graph that fills a page of this size. As PDF, each graph is a further page of one
 * document, which press_finish completes. */
bool press_print(Press *press, Agraph_t *graph, GraphSize page, GraphFormat format, Sink *sink,
                 HanoiError *error);
void press_finish(Press *press);

#endif
