/* `hanoi count` for a run without pegs: its totals, and the work that it repeats. */
#ifndef FRONT_TEXT_CALL_TOTALS_H
#define FRONT_TEXT_CALL_TOTALS_H

#include "base/sink.h"
#include "messages/text_pool.h"
#include "trace/trace.h"

void call_totals_write_text(TextPool *pool, const Trace *trace, Sink *sink);
void call_totals_write_json(const Trace *trace, Sink *sink);

#endif
