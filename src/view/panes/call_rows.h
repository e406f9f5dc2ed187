/*
 * The stack of a run without pegs, as rows that its text and its picture share. Each row is a whole
 * call, since the rows may be of different functions.
 */
#ifndef VIEW_PANES_CALL_ROWS_H
#define VIEW_PANES_CALL_ROWS_H

#include "view/moment.h"

typedef struct {
    const char *number;
    const char *call; /* with blanks, if the moment leaves it blank */
    const char *line;
    const char *received; /* the results that have come back to it so far; may be empty */
} CallRow;

CallRow call_row_heading(const Moment *moment);
CallRow call_row(const Moment *moment, int depth);

/* What a call has got once so many of its events are finished. Of many results, only the latest. */
const char *results_of_events(TextPool *pool, const Node *node, int finished);

#endif
