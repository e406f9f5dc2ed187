/* One moment of a run: the pegs, the stack, the code and the reason. */
#ifndef EXPORT_MOMENT_H
#define EXPORT_MOMENT_H

#include "base/sink.h"
#include "draw/panes.h"

enum { TEXT_COLUMNS = 79 };

/* "Step 7 of 21, move 2 of 7, depth 3". */
const char *moment_heading(const Scene *scene);

void moment_export_text(const Scene *scene, Sink *sink);

/* more is further members, each after a comma, or is empty. */
void moment_export_json(const Scene *scene, const char *more, Sink *sink);

#endif
