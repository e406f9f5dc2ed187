/* From what a run with a probe left behind to a trace, or to the reason why there is none. */
#ifndef LANG_RUN_PROBE_OUTCOME_H
#define LANG_RUN_PROBE_OUTCOME_H

#include "lang/run/probe/language.h"
#include "lang/run/probe/replay.h"

/* refusals are the language's own, as in a LanguageProbe. */
Trace *trace_of_run(const ProbedRun *run, const Sources *sources, const ProbeTask *task,
                    const Refusal *refusals, HanoiError *error);

/* For a build or a run that did not end well, and traced nothing. */
void explain_bad_end(const Sources *sources, const End *end, HanoiError *error);

#endif
