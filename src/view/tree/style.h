/* A tree, with all the choices about how to draw it. */
#ifndef VIEW_TREE_STYLE_H
#define VIEW_TREE_STYLE_H

#include "hanoi/explain/phrases.h"
#include "view/scene/measure.h"
#include "view/tree/tree.h"

/* call_boxes.h says what these mean for a run without pegs. */
typedef enum {
    DETAIL_FULL,    /* a box is titled with the call as written */
    DETAIL_BRIEF,   /* or with n = 3 */
    DETAIL_COMPACT, /* and leaves and moves lose their captions */
    DETAIL_BARE,    /* and so do all calls but the first */
    DETAIL_STRIP,   /* a call is one line, of its disks and its pegs, and edges have no arrows */
} Detail;

enum { LARGEST_TREE_FONT = 24 };

typedef struct {
    Narrator narrator; /* has peg names of its own if the real ones are too long */
    const TreeOptions *options;
    const Tree *tree;
    const Cursor *cursor; /* the moment to mark, or NULL */
    TextMeasure *measure;
    int font_size;
    Detail detail;

    bool hides_future; /* in a pane, calls still to come are empty outlines */

    /* These are only for a run without pegs. */
    bool is_in_pane;     /* which has no legend and no notes */
    Count calls_if_kept; /* for the notes; 0 if they need not tell */
    int distinct_calls;

    /* These are only for DETAIL_STRIP. */
    bool shows_swaps;
    double column_width; /* that a leaf has. A label that needs more is left out */
} TreeStyle;

static inline bool style_has_pegs(const TreeStyle *style)
{
    return trace_has_pegs(style->narrator.trace);
}

#endif
