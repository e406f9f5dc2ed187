/* What the trace pane says, which its text and its drawing share. */
#ifndef VIEW_PANES_TRACE_ROWS_H
#define VIEW_PANES_TRACE_ROWS_H

#include "trace/walk.h"
#include "view/moment.h"

/* A short trace is seen through a window. A long one is folded until it fits. */
Selection trace_pane_selection(const Moment *moment, int rows);

/* The last step so far; after a return, the start of the call that goes on. 0 if none runs. */
Count trace_pane_marked_step(const Cursor *cursor);

#endif
