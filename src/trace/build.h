/* Puts a trace together node by node: for the recorder, and to make one trace from another. */
#ifndef TRACE_BUILD_H
#define TRACE_BUILD_H

#include "trace/trace.h"

/* The listing is the code that line numbers refer to. It may be NULL. */
Trace *trace_new(const char *listing);

/* A trace with the same listing, frames and runaway as another, but no nodes yet. */
Trace *trace_new_like(const Trace *other);

/* Zeroed memory that is freed with the trace. */
void *trace_allocate(Trace *trace, size_t size);

Node *trace_begin_node(Trace *trace, const Frame *frame);

/* The event that is returned stays where it is until the node gets another. */
Event *trace_add_event(Trace *trace, Node *node, Event event);

/* Adds up the node's totals. Its callees must have ended, and its is_cut must be set. */
void trace_end_node(Trace *trace, Node *node);

/* Makes the trace ready for cursors, once its root is set. Fails if its steps are too many to
 * count. */
bool trace_complete(Trace *trace, HanoiError *error);

#endif
