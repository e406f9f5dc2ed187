/* The choice among the course's lessons. */
#ifndef FRONT_TERMINAL_COURSE_MENU_H
#define FRONT_TERMINAL_COURSE_MENU_H

#include "front/terminal/line_mode.h"
#include "messages/text_pool.h"

typedef struct {
    const char *name, *title, *summary;
    const char *status; /* how far the student has got; or empty */
} MenuItem;

enum { NOTHING_CHOSEN = -1 };

/* Both give the index of an item, or NOTHING_CHOSEN. The second needs the terminal to be open. */
int choose_in_lines(TextPool *pool, const GArray *items, int selected, LineMode mode);
int choose_on_screen(TextPool *pool, const GArray *items, int selected);

#endif
