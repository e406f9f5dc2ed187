/* The trace: a line a step, indented for people or as JSON for programs. */
#ifndef EXPORT_STEPS_H
#define EXPORT_STEPS_H

#include "base/sink.h"
#include "base/voice.h"
#include "trace/walk.h"

typedef struct {
    Manner manner;
    Selection selection;
    bool shows_returns; /* JSON always does */
} StepsOptions;

void steps_export_text(const HanoiTrace *trace, const StepsOptions *options, Sink *sink);
void steps_export_json(const HanoiTrace *trace, const StepsOptions *options, Sink *sink);

#endif
