/* A tree as a picture of its own: folded, worded and sized so that it fits its paper if it can. */
#ifndef VIEW_TREE_FIGURE_H
#define VIEW_TREE_FIGURE_H

#include "view/short_names.h"
#include "view/tree/tree_diagram.h"

typedef struct {
    TreeOptions options;
    Tree *tree;
    Cursor *cursor;
    ShortNames short_names;
    TreeStyle style;
    TreeLayout layout; /* none for a merged tree */
} Figure;

/* NULL if the picture would hold too many calls. The measure must outlive the figure. */
Figure *figure_new(const Trace *trace, const TreeOptions *options, TextMeasure *measure,
                   HanoiError *error);
void figure_free(Figure *figure);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Figure, figure_free)

/* Marks another moment. Nothing moves, so a series of these makes steady slides. */
void figure_mark_step(Figure *figure, Count step);

/* Draws the pegs by stand-ins for their names, which the notes explain. Without pegs, it leaves out
 * the function's name. */
void figure_shorten_names(Figure *figure);

/* What its paper has left below any title. */
Size figure_room(const Figure *figure);

/* Centres a diagram of it on the paper, or on a larger page if it must, under any title. */
void figure_put_on_page(const Figure *figure, Diagram *diagram);

/* The figure on its page, which is larger than the paper if it must be. Neither is for a merged
 * tree. The caller frees what they return. */
Diagram *figure_diagram(const Figure *figure);
Scene *figure_scene(const Figure *figure);

#endif
