/* The text in the top corners of a tree. The caller frees the grids, which may be empty. */
#ifndef VIEW_TREE_LEGEND_H
#define VIEW_TREE_LEGEND_H

#include "view/scene/grid.h"
#include "view/tree/style.h"

/* How to read any tree, for the left corner. */
Grid *tree_legend(const TreeStyle *style);

/* What is special to this one, for the right corner. */
Grid *tree_notes(const TreeStyle *style);

#endif
