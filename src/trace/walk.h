/* The steps of part of a trace, in order, with deep calls folded. Traces and trees share it. */
#ifndef TRACE_WALK_H
#define TRACE_WALK_H

#include "trace/cursor.h"

enum { NO_FOLDING = 0 };

/* Zero in every field selects the whole run. */
typedef struct {
    Count root;            /* only this call and those below it */
    int depth;             /* fold the calls this deep, where the root has depth 1 */
    Count first_step;      /* one inside a folded call selects that call */
    Count after_last_step; /* the first step that is not wanted */
} Selection;

typedef struct {
    Cursor *cursor;
    Step step;
    bool is_folded; /* step is a call, and stands for all its steps, its return too */
    int root_depth;

    int fold_depth;
    Count last_step;
    bool has_begun;
} Walk;

/* After walk_start, each walk_next that is true has moved to the next step. */
void walk_start(Walk *walk, const Trace *trace, Selection selection);
bool walk_next(Walk *walk);
void walk_end(Walk *walk);

/* How many times walk_next would be true, found without walking. */
Count walk_length(const Trace *trace, Selection selection, bool count_returns);

#endif
