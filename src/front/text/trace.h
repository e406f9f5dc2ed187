/* `hanoi trace`: a line a step, indented for people or as JSON for programs. */
#ifndef FRONT_TEXT_TRACE_H
#define FRONT_TEXT_TRACE_H

#include "base/sink.h"
#include "messages/text_pool.h"
#include "trace/walk.h"

typedef struct {
    TextOptions text_options;
    Selection selection;
    bool shows_returns; /* JSON always does */
} StepsOptions;

void steps_export_text(const Trace *trace, const StepsOptions *options, Sink *sink);
void steps_export_json(const Trace *trace, const StepsOptions *options, Sink *sink);

#endif
