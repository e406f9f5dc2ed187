/* Plays the calls of a stream into a recorder. */
#ifndef LANG_RUN_PROBE_REPLAY_H
#define LANG_RUN_PROBE_REPLAY_H

#include "lang/run/ending.h"
#include "lang/run/probe/stream.h"

/* All that a run with a probe left behind. */
typedef struct {
    const char *listing;
    const Stream *stream;
    const GString *output;
    const End *end;
} ProbedRun;

/* is_kept is as choose_functions gives it. Of the calls from outside, the trace is the one in which
 * the run came to grief, or else the first of the largest. Fails if many calls from outside have
 * used up the limit between them. */
Trace *replay_run(const ProbedRun *run, const bool *is_kept, HanoiError *error);

#endif
