/* The moves under a tree of strips: a last row, in their order, each tied to the call that makes
 * it. */
#ifndef VIEW_TREE_MOVE_ROW_H
#define VIEW_TREE_MOVE_ROW_H

#include "view/scene/scene.h"
#include "view/tree/layout.h"

static const double MOVE_ROW_HEIGHT = 48;

/* The least width that a move takes. */
static const double MOVE_WIDTH = 42;

/* Draws nothing if there are more moves than the row has room for. */
void scene_move_row(Scene *scene, const TreeStyle *style, const TreeLayout *layout, Rect row);

#endif
