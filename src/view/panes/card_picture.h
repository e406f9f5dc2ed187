/* The picture of a pane whose very characters matter, such as what a debugger prints. */
#ifndef VIEW_PANES_CARD_PICTURE_H
#define VIEW_PANES_CARD_PICTURE_H

#include "view/lines.h"
#include "view/panes/picture.h"

typedef void PaneWriter(const Moment *moment, Room room, Lines *lines);

/* The pane's text on a shaded card, as large as fits. Lines that are too long are broken. */
const char *draw_card(PaneWriter *write, const Moment *moment, Rect room, Scene *scene);

/* For PanePicture's wanted_height. */
double card_height(PaneWriter *write, const Moment *moment, double width);

#endif
