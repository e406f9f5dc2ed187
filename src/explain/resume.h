/* Which line a call can truly be said to run next. */
#ifndef EXPLAIN_RESUME_H
#define EXPLAIN_RESUME_H

#include "trace/trace.h"

enum { NO_NEXT_LINE = 0 };

static inline bool entry_is_last(const Node *node, const Entry *entry)
{
    return entry == &node->entries[node->entry_count - 1];
}

/* The line of what a call does after this entry, or else of its return or closing brace.
 * NO_NEXT_LINE if it has only its return left and no later line stands for that, as when a Python
 * function ends with a call. */
int resume_line(const HanoiTrace *trace, const Node *node, const Entry *entry);

/* Whether there is such a line after every entry of the run. */
bool always_resumes_at_a_line(const HanoiTrace *trace);

#endif
