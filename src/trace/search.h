/* Finds the next step at which a breakpoint stops, however far away it is. */
#ifndef TRACE_SEARCH_H
#define TRACE_SEARCH_H

#include "trace/trace.h"

enum { AT_ANY_DEPTH = -1, NO_HIT = 0 };

typedef enum { BACKWARD = -1, FORWARD = 1 } Direction;

/* What a breakpoint looks for: the first step of an event that passes a test. */
typedef struct {
    bool (*test)(const void *context, const Node *owner, const Event *event);
    const void *context;
    int depth; /* of the call that starts there, or that makes the move; or AT_ANY_DEPTH */
} Condition;

/* The number of the nearest hit after or before this step, or NO_HIT. */
Count trace_search(const Trace *trace, Condition condition, Count step, Direction direction);

#endif
