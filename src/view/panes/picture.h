/* What a pane must supply to be drawn on slides and on paper. Units are points of a slide. */
#ifndef VIEW_PANES_PICTURE_H
#define VIEW_PANES_PICTURE_H

#include "view/moment.h"
#include "view/scene/scene.h"

/* Sizes that can be read from the back row of a classroom. */
static const double SMALLEST_LABEL_FONT = 12;
static const double SMALLEST_PANE_FONT = 14;
static const double LARGEST_PANE_FONT = 24;

typedef struct {
    /* It takes its sizes from the whole run and the room, never from the moment, so that nothing
     * jumps between slides. Returns a note of what it left out, or an empty one. */
    const char *(*draw)(const Moment *moment, Rect room, Scene *scene);

    /* Neighbours in a row of a slide share its width in proportion to this. It is the same all
     * through a run. If this is NULL, the picture gets an ordinary share. */
    double (*wanted_width)(const Moment *moment);

    /* What it needs at a width, to leave nothing out in its smallest font. For a pane that can
     * scroll, it is the same all through a run. If this is NULL, it gets an ordinary height. */
    double (*wanted_height)(const Moment *moment, double width, TextMeasure *measure);

    Message title;        /* if it differs from the pane's */
    bool explains_itself; /* so it needs no title where room is dear */
    bool is_wide;         /* it is worth the whole width of a slide */
} PanePicture;

extern const PanePicture code_picture, stack_picture, pegs_picture, calls_picture, tree_picture;
extern const PanePicture swap_picture, trace_picture, moves_picture, states_picture;

/* For a picture that has nothing to draw: the reason why. Returns an empty note. */
const char *draw_remark(const char *text, Rect room, Scene *scene);

#endif
