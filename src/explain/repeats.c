/* Sets a run's calls beside those of the same run with results kept. */
#include "explain/repeats.h"

#include "trace/repeats.h"

const char *explain_saving(TextPool *pool, const Trace *trace)
{
    Count calls = trace->root->total[UNIT_CALLS];
    if (trace->calls_unless_kept == calls)
        return SAY(pool, MSG_SAVING_NONE, COUNT("calls", calls));
    if (trace->calls_unless_kept > 0)
        return SAY(pool, MSG_SAVING_MADE, COUNT("kept", calls),
                   COUNT("plain", trace->calls_unless_kept));
    if (trace_keeping(trace, NULL) != RESULTS_CAN_BE_KEPT)
        return "";

    g_autoptr(Trace) kept = trace_with_results_kept(trace);
    if (kept->root->total[UNIT_CALLS] == calls)
        return "";
    return SAY(pool, MSG_SAVING_POSSIBLE, COUNT("kept", kept->root->total[UNIT_CALLS]));
}
