/*
 * Where each part of a tree goes. Graphviz's own layout would put the moves out of order, so we
 * take x from the order of events and y from the depth. Units are points; y grows downward.
 */
#ifndef FRONT_GRAPHS_TREE_LAYOUT_H
#define FRONT_GRAPHS_TREE_LAYOUT_H

#include "front/graphs/tree_look.h"

typedef struct {
    double x;       /* of the middle */
    double top;     /* of the box */
    GraphSize size; /* of the box */
    GraphSize swap; /* of the label on the edge that leads to it */
    double entry;   /* the y from which that edge runs straight down */
} Spot;

typedef struct {
    Spot *spots;             /* by item */
    GraphSize legend, notes; /* in the top left and top right corners */
    GraphSize size;          /* of everything */
} Layout;

/* Spreads out into the room if there is more than the tree needs, and overflows it if less. */
Layout layout_tree(const Look *look, GraphSize room);
void layout_clear(Layout *layout);

/* The length of an arrowhead and the bit of line that carries it. */
int layout_arrow_length(const Look *look);

#endif
