/* A tree made ready to draw: folded, worded and sized so that it fits its paper if it can. */
#ifndef FRONT_GRAPHS_FIGURE_H
#define FRONT_GRAPHS_FIGURE_H

#include "front/graphs/tree_layout.h"
#include "view/short_names.h"

typedef struct {
    TreeOptions options;
    Tree *tree;
    Cursor *moment;
    Look look;
    ShortNames short_names;
    Layout layout;  /* none for a merged tree, which Graphviz lays out */
    GraphSize page; /* the paper's size, unless the tree needs more */
} Figure;

typedef struct {
    GraphSize size;
    int margin;
    int least_text; /* the smallest size of text that can be read on it */
} Page;

enum { LARGEST_TEXT = 24 };

Page page_of(Paper paper);

/* The paper's size if a drawing of this size fits on it, and otherwise the drawing's with margins.
 */
GraphSize page_around(GraphSize drawing, Paper paper);

/* NULL if the picture would hold too many calls. */
Figure *figure_new(const Trace *trace, const TreeOptions *options, HanoiError *error);
void figure_free(Figure *figure);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Figure, figure_free)

/* Marks another moment. Nothing moves, so a series of these makes steady slides. */
void figure_mark_step(Figure *figure, Count step);

#endif
