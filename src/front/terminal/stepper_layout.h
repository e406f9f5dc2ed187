/* The screen of the stepper and of the game, as lines. Nothing here touches a terminal. */
#ifndef FRONT_TERMINAL_STEPPER_LAYOUT_H
#define FRONT_TERMINAL_STEPPER_LAYOUT_H

#include "view/lines.h"
#include "view/moment.h"

typedef struct {
    Moment moment;
    const char *title;
    const char *notice; /* above the sentence; may be empty */
    const char *sentence;
    const char *foot; /* the last line: the keys, or what is being typed */
} PaneScreen;

/* Exactly room.rows lines, which belong to the moment's pool. */
Lines *lay_out_pane_screen(const PaneScreen *screen, Room room);

#endif
