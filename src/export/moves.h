/* The moves, a line each. */
#ifndef EXPORT_MOVES_H
#define EXPORT_MOVES_H

#include "base/sink.h"
#include "base/voice.h"
#include "trace/trace.h"

typedef struct {
    Manner manner;
    bool json;
    const char *template; /* NULL for the language's own; otherwise pass it template_check */
    Count first, last;    /* move numbers, both included */
    Count every;          /* only the moves whose number is a multiple of this; at least 1 */
} MovesOptions;

bool template_check(const char *template, HanoiError *error);

Count moves_line_count(const MovesOptions *options);
void moves_export(const HanoiTrace *trace, const MovesOptions *options, Sink *sink);

#endif
