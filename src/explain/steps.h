/* The sentences that say what happens at a step of any recursion. They belong to the pool. */
#ifndef EXPLAIN_STEPS_H
#define EXPLAIN_STEPS_H

#include "messages/text_pool.h"
#include "trace/cursor.h"

const char *explain_any_step(TextPool *pool, const Trace *trace, Step step);

/* About a call that is on the stack, but is not the innermost. */
const char *explain_any_waiting(TextPool *pool, const Level *level);

/* How the run ends: what its first call returns, or why it never does. */
const char *explain_any_outcome(TextPool *pool, const Trace *trace);

#endif
