/* Work that a run does more than once, and the run as it would be if results were kept. */
#ifndef TRACE_REPEATS_H
#define TRACE_REPEATS_H

#include "trace/trace.h"

/* Whether a result, once worked out, could stand for every later call with the same arguments. */
typedef enum {
    RESULTS_CAN_BE_KEPT,
    RESULTS_NONE,       /* a call returns nothing, so its work must lie elsewhere */
    RESULTS_WITH_PRINT, /* or with a move; leaving a call out would leave that out too */
    RESULTS_DIFFER,     /* equal arguments gave two different results */
    RESULTS_UNFINISHED, /* the run is cut short, or an exception ends a call */
} Keeping;

/* Unless they can be kept, *example is set to a call that shows why not. It may be NULL. */
Keeping trace_keeping(const Trace *trace, const Node **example);

typedef struct {
    const Frame *frame;
    Count times;
} Repeat;

/* A Repeat for each call that is made more than once, the most frequent first. */
GArray *trace_repeated_calls(const Trace *trace);

/* The same run, in which every call after the first with its arguments is_remembered. Its results
 * must be ones that can be kept. */
Trace *trace_with_results_kept(const Trace *trace);

#endif
