/* The stack of a run without pegs, as a picture. */
#ifndef VIEW_PANES_CALL_ROWS_PICTURE_H
#define VIEW_PANES_CALL_ROWS_PICTURE_H

#include "view/panes/picture.h"

/* Returns a note of the frames that it left out, or an empty one. */
const char *draw_call_rows(const Moment *moment, Rect room, Scene *scene);

/* What a heading and so many frames need in the smallest font. */
double call_rows_height(int frames);

#endif
