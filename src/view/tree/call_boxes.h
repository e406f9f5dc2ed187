/*
 * What each item looks like in the tree of a run without pegs. A call's result is in a badge:
 *
 *     DETAIL_FULL     beside the call
 *     DETAIL_BRIEF    under it
 *     DETAIL_COMPACT  under the arguments alone
 *     DETAIL_BARE     the same, with long values broken into short lines
 */
#ifndef VIEW_TREE_CALL_BOXES_H
#define VIEW_TREE_CALL_BOXES_H

#include "view/scene/grid.h"
#include "view/tree/style.h"

#define BADGE_FILL "#1C2330"
#define REPEAT_FILL "#FDE3D0"
#define RUNNING_FILL "#FFF3C4"
#define OUTPUT_FILL "#E3EEF8"

/* So that neither is told by its colour alone. */
#define EXCEPTION_SIGN "!"
#define NO_RETURN_SIGN "✕"

/* The caller frees the grid. */
Grid *any_item_box(const TreeStyle *style, const Item *item);

#endif
