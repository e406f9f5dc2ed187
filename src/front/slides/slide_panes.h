/*
 * One moment of a run as drawings. Each pane takes its sizes from the whole run and its room, never
 * from the moment, so that nothing jumps between slides.
 */
#ifndef FRONT_SLIDES_SLIDE_PANES_H
#define FRONT_SLIDES_SLIDE_PANES_H

#include "front/canvas/slide_brush.h"
#include "view/panes/panel.h"
#include "view/tree/tree.h"

/* Sizes of type that can be read from the back row. */
static const double LEAST_TREE_TYPE = 12;
static const double LEAST_PANE_TYPE = 14;
static const double SENTENCE_TYPE = 18;
static const double LARGEST_PANE_TYPE = 24;

typedef struct {
    Moment moment;
    bool shows_future; /* a tree from its first call, with the arguments of calls still to come */
    int fold_depth;    /* of such a tree; or 0 */
    Numbering numbering;
    bool hides_move; /* the one just made, since a question may be about it */
} SlideView;

/* Each returns a note of what it left out, or an empty one. */
const char *slide_code(Brush *brush, const SlideView *view, Rect room);
const char *slide_stack(Brush *brush, const SlideView *view, Rect room);
const char *slide_pegs(Brush *brush, const SlideView *view, Rect room);
const char *slide_tree(Brush *brush, const SlideView *view, Rect room);

/* What the code needs in its smallest type, if no line is to be broken or left out. */
Size slide_code_size(const Trace *trace);

/* The width of the longest of some names for the pegs, in bold; NULL for the puzzle's own. */
double slide_name_width(Brush *brush, const Puzzle *puzzle, const char *const *names, double size);

#endif
