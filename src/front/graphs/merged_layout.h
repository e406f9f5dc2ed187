/* Fits a merged tree to its paper. It has no moves to keep in order, so Graphviz may arrange it. */
#ifndef FRONT_GRAPHS_MERGED_LAYOUT_H
#define FRONT_GRAPHS_MERGED_LAYOUT_H

#include "view/tree/figure.h"

/* The figure on its page, in the largest text that fits. The caller frees it.
 * NULL if Graphviz fails. */
Diagram *merged_figure_diagram(Figure *figure);

#endif
