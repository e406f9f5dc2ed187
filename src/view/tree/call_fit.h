/* Fits the tree of a run without pegs to a room, on a page or in a pane. */
#ifndef VIEW_TREE_CALL_FIT_H
#define VIEW_TREE_CALL_FIT_H

#include "view/tree/layout.h"

typedef struct {
    TreeStyle *style; /* its tree, detail and font are set here */
    Size room;
    int smallest_font;
    Tree *tree; /* the latest that was tried; it is freed with the rest */
} CallFit;

/* Takes over a tree, which may be NULL, and says whether it can be made to fit. */
bool call_fit_try(CallFit *fit, Tree *tree);

/* The tree to a depth, or whole for NO_FOLDING, if it is small enough to be worth trying. */
bool call_fit_try_depth(CallFit *fit, int depth);

/* Tries the tree to that depth, then a chain without its middle, and then fewer levels. */
void call_fit_fold(CallFit *fit, int depth);

/* In the largest text that costs little detail. If the tree does not fit, it has every detail. */
TreeLayout call_fit_lay_out(CallFit *fit);

void call_fit_clear(CallFit *fit);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CallFit, call_fit_clear)

#endif
