/* What each item of a tree looks like. The caller frees the grids that these return. */
#ifndef VIEW_TREE_BOXES_H
#define VIEW_TREE_BOXES_H

#include "view/scene/grid.h"
#include "view/tree/style.h"

Grid *tree_item_box(const TreeStyle *style, const Item *item);

/* The label on the edge that leads to an item. NULL if there is nothing to say. */
Grid *tree_edge_label(const TreeStyle *style, const Item *item);

/* With DETAIL_STRIP all boxes of a run have this size. The style needs no tree yet. */
Size tree_strip_size(const TreeStyle *style);

#endif
