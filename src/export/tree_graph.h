/* The call tree as a Graphviz graph. */
#ifndef EXPORT_TREE_GRAPH_H
#define EXPORT_TREE_GRAPH_H

#include "draw/figure.h"
#include "export/graph.h"

bool tree_graph_print(Press *press, Figure *figure, GraphFormat format, Sink *sink,
                      HanoiError *error);

#endif
