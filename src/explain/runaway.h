/* Why a run stopped before its first call had returned. */
#ifndef EXPLAIN_RUNAWAY_H
#define EXPLAIN_RUNAWAY_H

#include "messages/text_pool.h"
#include "trace/trace.h"

/* Empty for a run that ended by itself. The text belongs to the pool. */
const char *explain_runaway(TextPool *pool, const Trace *trace);

#endif
