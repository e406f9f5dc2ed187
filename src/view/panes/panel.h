/* A panel is a pane together with the moment that it shows: what a front is given to lay out. */
#ifndef VIEW_PANES_PANEL_H
#define VIEW_PANES_PANEL_H

#include "view/panes/pane.h"

typedef struct {
    const Pane *pane;
    Moment moment;
    const char *run_title; /* to tell it from the same pane of a second run; otherwise NULL */
} Panel;

/* Two runs of every pane, and a listing. */
enum { MAX_PANELS = 2 * MAX_PANES + 1 };

const char *panel_title(const Panel *panel);
const char *panel_picture_title(const Panel *panel); /* only if its pane has a picture */

/* Its text alone. */
Lines *panel_lines(const Panel *panel, Room room);

/* The titled rule that its text stands under. */
StyledText *panel_rule(const Panel *panel, int columns);

/* The sign for the line that a pane is at, or a space, and then the text. */
const char *marked_if(TextPool *pool, bool is_here, const char *text);

#endif
