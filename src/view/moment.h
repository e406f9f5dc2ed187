/* One moment of a run: the pegs, the stack, the code and the reason. */
#ifndef VIEW_MOMENT_H
#define VIEW_MOMENT_H

#include "base/sink.h"
#include "view/panes.h"

enum { TEXT_COLUMNS = 79 };

/* "Step 7 of 21, move 2 of 7, depth 3". */
const char *moment_heading(const Moment *moment);

void moment_export_text(const Moment *moment, Sink *sink);

/* more is further members, each after a comma, or is empty. */
void moment_export_json(const Moment *moment, const char *more, Sink *sink);

#endif
