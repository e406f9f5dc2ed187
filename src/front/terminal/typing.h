/* The line that someone is typing at the foot of a screen. */
#ifndef FRONT_TERMINAL_TYPING_H
#define FRONT_TERMINAL_TYPING_H

#include <glib.h>

/* A character is added, Backspace takes one away and Ctrl-U all. Other keys do nothing. */
void typing_press(GString *line, const char *key);

/* A long line scrolls: this is as much of its end as fits. */
const char *typing_in_view(const char *line, int columns);

#endif
