/* A tree as a diagram. Every picture of a tree is built here. The caller frees the diagram. */
#ifndef VIEW_TREE_TREE_DIAGRAM_H
#define VIEW_TREE_TREE_DIAGRAM_H

#include "view/scene/diagram.h"
#include "view/tree/layout.h"

Diagram *tree_diagram(const TreeStyle *style, const TreeLayout *layout);

/* A merged tree is no tree, since a call may have several callers. So nothing in its diagram has
 * a place yet: that is left to a layout of general graphs. */
Diagram *merged_tree_diagram(const TreeStyle *style);

#endif
