/* Graphviz as a layout of general graphs. Nothing else calls the library. */
#ifndef FRONT_GRAPHS_GRAPHVIZ_H
#define FRONT_GRAPHS_GRAPHVIZ_H

#include "view/scene/diagram.h"

/* Gives a diagram its size, its nodes their places in rows, and its edges their routes.
 * False if Graphviz reports any error. */
bool graphviz_lay_out(Diagram *diagram);

#endif
