/* The part of a wide tree that a pane has room for. The tree must hold only calls. */
#ifndef VIEW_TREE_SCREENFUL_H
#define VIEW_TREE_SCREENFUL_H

#include "view/tree/tree.h"

int tree_leaf_count(const Tree *tree);

/* A copy with so many of its leaves, among them the latest that has begun. */
Tree *tree_screenful(const Tree *tree, int shown, const Cursor *cursor);

#endif
