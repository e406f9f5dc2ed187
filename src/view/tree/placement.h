/*
 * Where the boxes of a tree stand from left to right. It knows only their widths and rows, in any
 * unit, so it serves pictures and character cells alike. Children keep their order.
 */
#ifndef VIEW_TREE_PLACEMENT_H
#define VIEW_TREE_PLACEMENT_H

#include <stdbool.h>

typedef struct {
    int parent;
    int row;           /* from 0, and anywhere below its parent's */
    double width;      /* with half of the gap to its neighbour on each side */
    double lead;       /* more room to keep free on its left */
    double line_width; /* what the line from its parent takes in the rows between them */
    bool holds_parent; /* a parent stands over such children, if it has any, and not over all */
    double x;          /* the result: where its middle is */
} TreeBox;

typedef enum {
    /* Subtrees stand as close as each of their rows allows, so one may reach under another. */
    PACK_TIGHTLY,
    /* Each subtree has a column to itself. If all widths are whole numbers, so is each x. */
    PACK_IN_COLUMNS,
} Packing;

/* Box 0 only holds the tree together, and takes no room. Every other box comes after its parent,
 * and a whole subtree before the next. The tree starts at x = 0, and its width is returned. */
double place_tree(TreeBox *boxes, int count, Packing packing);

#endif
