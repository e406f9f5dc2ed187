/* The legend and the notes of a tree without pegs. */
#ifndef VIEW_TREE_CALL_LEGEND_H
#define VIEW_TREE_CALL_LEGEND_H

#include "view/scene/grid.h"
#include "view/tree/style.h"

/* They grow more slowly than the tree's own text, so as not to crowd it. */
int any_legend_font(const TreeStyle *style);

/* A sample of each mark that the tree has, and what it means. The caller frees the grid. */
Grid *any_tree_legend(const TreeStyle *style);

/* How many calls there are, why the run stops, and which moment is marked. */
void add_any_tree_notes(Grid *notes, const TreeStyle *style);

#endif
