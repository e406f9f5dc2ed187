/* A diagram as text in Graphviz's DOT language. */
#ifndef FRONT_GRAPHS_DOT_H
#define FRONT_GRAPHS_DOT_H

#include "base/sink.h"
#include "view/scene/diagram.h"

/* With every place and route, so that plain dot draws it as we do. */
void dot_write(const Diagram *diagram, Sink *sink);

/* With none, for dot to lay out in rows. An edge has its index in the attribute DOT_EDGE_INDEX. */
void dot_write_unplaced(const Diagram *diagram, Sink *sink);

#define DOT_EDGE_INDEX "id"

#endif
