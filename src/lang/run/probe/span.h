/* Finds the part of a listing that holds the traced functions. */
#ifndef LANG_RUN_PROBE_SPAN_H
#define LANG_RUN_PROBE_SPAN_H

#include "lang/syntax/sources.h"
#include "trace/trace.h"

/* Sets the trace's first and last lines. Its listing is the first of the sources. */
void span_traced_functions(Trace *trace, const Sources *sources);

#endif
