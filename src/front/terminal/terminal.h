/* All that we ask of ncurses: the whole screen, lines of text on it, and keys. */
#ifndef FRONT_TERMINAL_TERMINAL_H
#define FRONT_TERMINAL_TERMINAL_H

#include "control/keys.h"
#include "view/lines.h"

enum { KEY_NAME_SIZE = 16, WAIT_FOREVER = -1 };

typedef enum { INPUT_KEY, INPUT_CLICK, INPUT_RESIZE, INPUT_TIMEOUT, INPUT_HANG_UP } InputKind;

typedef struct {
    InputKind kind;
    char key[KEY_NAME_SIZE]; /* as control/keys.h names them */
    int column;              /* of a click */
} Input;

/* Whether TERM names a terminal that can move its cursor. */
bool terminal_is_capable(void);

/* Whether the locale says that the terminal shows UTF-8. */
bool terminal_is_unicode(void);

bool terminal_open(bool use_colour);

void terminal_want_clicks(bool are_wanted);

/* Leaves the terminal as it was found. */
void terminal_close(void);

/* Makes this wait and every later one end with INPUT_HANG_UP. A signal handler may call it. */
void terminal_hang_up(void);

Room terminal_size(void);

/* Shows a line on each row. The cursor is shown only if it is wanted, and then after the last line.
 */
void terminal_show(const Lines *lines, bool wants_cursor);

/* Sleeps until something happens, or for so many milliseconds. */
Input terminal_wait(int milliseconds);

#endif
