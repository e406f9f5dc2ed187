/* What keeping results saves. */
#ifndef EXPLAIN_REPEATS_H
#define EXPLAIN_REPEATS_H

#include "messages/text_pool.h"
#include "trace/trace.h"

/* The calls with results kept, beside those without. Empty where they cannot be kept. */
const char *explain_saving(TextPool *pool, const Trace *trace);

#endif
