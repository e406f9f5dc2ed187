/*
 * Where panels go on a slide. The stage has two columns. The code is at the top of the left one,
 * with the pegs or the stack under it. The right one has any other panes, or else is left free for
 * words or a question. So a pane has the same room whatever stands beside it.
 */
#ifndef FRONT_SLIDES_SLIDE_PANELS_H
#define FRONT_SLIDES_SLIDE_PANELS_H

#include "view/panes/panel.h"

typedef struct {
    Panel panels[MAX_PANELS];
    int count;
    bool keeps_room_under_code; /* since other slides of the same lesson have something there */
} SlidePanels;

void slide_panels_add(SlidePanels *list, Panel panel);

typedef struct {
    Rect left, right;
} Columns;

Columns slide_columns(Rect stage);

bool slide_panels_fit_left_column(const SlidePanels *list);

/* The same where a question needs the right column. The pegs then go under any one pane. */
bool slide_panels_squeeze_left(SlidePanels *list);

/* One pane that is worth the whole stage, unless a question needs some of it. */
bool slide_panels_are_one_wide_pane(const SlidePanels *list);

bool slide_panels_have_pane_under_code(const SlidePanels *list);

/* Whether the code is all that there is, and is short enough to leave room under it. */
bool slide_panels_are_short_code(const SlidePanels *list, Rect stage, TextMeasure *measure);

/* The height of the code's room, where something stands under it. The code is the first panel. */
double slide_code_height(const SlidePanels *list, Rect stage, TextMeasure *measure);

/* In the left column alone, which they must fit; or over the whole stage. */
void slide_add_left_panels(Scene *slide, const SlidePanels *list, Rect stage);
void slide_add_panels(Scene *slide, const SlidePanels *list, Rect stage);

#endif
