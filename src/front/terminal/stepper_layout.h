/* What the full screen shows, as lines of text that fit a room. Nothing here touches a terminal. */
#ifndef FRONT_TERMINAL_STEPPER_LAYOUT_H
#define FRONT_TERMINAL_STEPPER_LAYOUT_H

#include "view/panes.h"

typedef struct {
    Moment moment;
    const char *title;
    const char *notice; /* in bold above the sentence; may be empty */
    const char *sentence;
    const char *foot; /* the last line: the keys, or what is being typed */
} View;

/* These append exactly room.rows lines, which belong to the pool. */
void view_compose(const View *view, Room room, GPtrArray *lines);

/* A page of text that can be scrolled. Mends *first if it is past either end. */
void view_compose_page(TextPool *pool, const GPtrArray *text, int *first, Room room,
                       GPtrArray *lines);

/* Running text, with a margin. */
void view_add_wrapped(TextPool *pool, const char *text, int columns, bool bold, GPtrArray *lines);

/* Fills or cuts the lines so that the foot is the last row, and clips them to the room. */
void view_finish_page(TextPool *pool, const char *foot, Room room, GPtrArray *lines);

#endif
