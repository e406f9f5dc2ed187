/* The choice among the course's lessons. */
#ifndef FRONT_TERMINAL_COURSE_MENU_H
#define FRONT_TERMINAL_COURSE_MENU_H

#include "control/lesson/play.h"
#include "front/terminal/line_mode.h"

typedef struct {
    const char *name, *title, *summary;
    Score score; /* since the program started; no questions if the lesson has not been played */
} MenuItem;

enum { NOTHING_CHOSEN = -1 };

/* Both give the index of an item, or NOTHING_CHOSEN. The second needs the terminal to be open. */
int choose_in_lines(TextPool *pool, const GArray *items, LineMode mode);
int choose_on_screen(TextPool *pool, const GArray *items, int selected);

#endif
