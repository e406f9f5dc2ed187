/* Which line a call can truly be said to run next. */
#ifndef HANOI_EXPLAIN_RESUME_H
#define HANOI_EXPLAIN_RESUME_H

#include "hanoi/puzzle/solution.h"

enum { NO_NEXT_LINE = 0 };

static inline bool event_is_last(const Node *node, const Event *event)
{
    return event == &node->events[node->event_count - 1];
}

/* The line of what a call does after this event, or else of its return or closing brace.
 * NO_NEXT_LINE if it has only its return left and no later line stands for that, as when a Python
 * function ends with a call. */
int resume_line(const Trace *trace, const Node *node, const Event *event);

/* Whether there is such a line after every event of the run. */
bool always_resumes_at_a_line(const Trace *trace);

#endif
