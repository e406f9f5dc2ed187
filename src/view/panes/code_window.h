/*
 * The part of a listing that a pane has room for. It is chosen by what the function does in the
 * whole run, so it stands still while the marks move.
 */
#ifndef VIEW_PANES_CODE_WINDOW_H
#define VIEW_PANES_CODE_WINDOW_H

#include "view/lines.h"
#include "view/moment.h"

enum { LINES_LEFT_OUT = 0 };

typedef struct {
    int line;         /* or LINES_LEFT_OUT */
    const char *text; /* belongs to the moment's pool, which knows its colours */
    bool is_first;    /* of the rows that its line is broken into */
} CodeRow;

typedef enum {
    CODE_ON_SCREEN, /* spare rows go to the marked lines first */
    CODE_ON_SLIDE,  /* they go to the calls, and only what is worth printing is shown */
} CodePlace;

/* At most room.rows CodeRows of at most room.columns cells. */
GArray *code_window(const Moment *moment, Room room, CodePlace place);

/* How many rows a line takes when it is broken to fit. */
int code_line_height(const Moment *moment, int line, int columns);

#endif
