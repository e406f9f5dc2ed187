/* The table of splits of a solver that has one. */
#ifndef VIEW_SPLITS_H
#define VIEW_SPLITS_H

#include "base/sink.h"
#include "hanoi/setup/run.h"

/* Each of these gives nothing for a solver with no splits. */
void splits_write(TextPool *pool, const Run *run, Sink *sink);

/* Adds members to the JSON object that is open. */
void splits_put_json(GString *json, const Run *run);

/* Sentences from which a student can work out the run. */
const char *splits_note(TextPool *pool, const Run *run);

#endif
