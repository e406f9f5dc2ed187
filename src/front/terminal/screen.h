/* What every screen is put together from. Nothing here touches a terminal. */
#ifndef FRONT_TERMINAL_SCREEN_H
#define FRONT_TERMINAL_SCREEN_H

#include "view/lines.h"

/* Running text with a margin. It adds nothing for an empty text. */
void screen_add_text(Lines *lines, const char *text, Meaning meaning, int columns);

/* Fills or cuts the lines so that the foot is the last row, and clips them to the room. */
void screen_finish(Lines *lines, const char *foot, Room room);

/* A screen of text that can be scrolled. Mends *first if it is past either end. */
Lines *screen_of_text(const Lines *text, int *first, Room room);

#endif
