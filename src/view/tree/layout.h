/*
 * Where each part of a tree goes in a picture: across by the order of events, and down by depth.
 * The moves stand in a last row of their own. Units are points.
 */
#ifndef VIEW_TREE_LAYOUT_H
#define VIEW_TREE_LAYOUT_H

#include "view/scene/geometry.h"
#include "view/tree/style.h"

typedef struct {
    Rect box;
    Size label;      /* on the edge that leads to it */
    double entry;    /* the y from which that edge runs straight down */
    double row_foot; /* where the tallest box of its row ends */
} ItemPlace;

typedef struct {
    ItemPlace *places;  /* by item */
    double arrow;       /* the room between a label and its box, for an arrow. It may be 0 */
    Rect legend, notes; /* of no size if there are none */
    Size size;          /* of everything */
} TreeLayout;

/* Spreads out into the room if there is more than the tree needs, and overflows it if less. */
TreeLayout tree_layout_to_fill(const TreeStyle *style, Size room);

/* Gives each leaf a column of the style's width, and spaces the rows evenly from a top. Labels
 * move nothing, so the boxes stand still while a run goes on. */
TreeLayout tree_layout_evenly(const TreeStyle *style, double top, double row_pitch);

void tree_layout_clear(TreeLayout *layout);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TreeLayout, tree_layout_clear)

#endif
