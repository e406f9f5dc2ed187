/* Says how a run stopped. */
#include "explain/runaway.h"

const char *explain_runaway(TextPool *pool, const Trace *trace)
{
    if (!trace->root->is_cut)
        return "";

    const char *text = SAY(pool, MSG_ANY_STOPPED, COUNT("calls", trace->root->total[UNIT_CALLS]));
    return pool_then(pool, text, trace->runaway_message != NULL ? trace->runaway_message : "");
}
