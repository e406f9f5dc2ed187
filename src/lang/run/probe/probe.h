/*
 * Traces a user's recursion by running it. In the sandbox, a probe for its language writes the
 * stream that stream.h describes, and that becomes a trace.
 *
 * This is the way in to the folder. Each language has a probe_*.c.
 */
#ifndef LANG_RUN_PROBE_PROBE_H
#define LANG_RUN_PROBE_PROBE_H

#include "lang/run/host.h"
#include "lang/syntax/sources.h"
#include "trace/trace.h"

/* Any of these may be NULL. */
typedef struct {
    const char *function; /* the one to trace; by default, the recursive one */
    const char *call;     /* "power(2, 10)", to be made in place of the program's own calls */
    const char *input;    /* its stdin */

    /* Called now and then during a long run, with the number of calls so far. */
    void (*progress)(void *context, Count calls);
    void *context;
} ProbeRequest;

/* The listing is the first of the sources. A Frame's detail is a string that stands for the whole
 * of its arguments, which may be shown cut short. A Node's detail is the same for its result, or
 * NULL.
 *
 * A run that is cut short is an error only if no call was traced. */
Trace *probe_program(Host *host, const Sources *sources, ProbeRequest request, HanoiError *error);

#endif
