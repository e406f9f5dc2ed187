/* Shares a room of a slide among panels. */
#ifndef FRONT_SLIDES_SLIDE_PANELS_H
#define FRONT_SLIDES_SLIDE_PANELS_H

#include "view/panes/panel.h"

typedef struct {
    Panel panels[MAX_PANELS];
    int count;
    bool is_in_series; /* the next slide has the same panes, so their text keeps one size */
} SlidePanels;

void slide_panels_add(SlidePanels *list, Panel panel);

/* A lone picture can do with half the width of a slide. */
bool slide_panels_are_one_picture(const SlidePanels *list);

void slide_add_panels(Scene *slide, const SlidePanels *list, Rect room);

#endif
