/* Places in a run, as people write them: move:4, call:2^63, end, step:5..9. */
#ifndef TRACE_POSITION_H
#define TRACE_POSITION_H

#include "messages/text_pool.h"
#include "trace/cursor.h"

typedef struct {
    Unit unit;
    Count number; /* start and end become step numbers */
} Position;

/* Both ends are included. */
typedef struct {
    Unit unit;                   /* what it was written in */
    Count first, last;           /* in that unit */
    Count first_step, last_step; /* the same ends as steps */
} Range;

/* "step", "move" or "call". */
const char *unit_keyword(Unit unit);

/* "move:4". */
const char *position_text(TextPool *pool, Position position);

/* These also check that the run has such a place. */
bool position_parse(const Trace *trace, const char *text, Position *position, HanoiError *error);
bool range_parse(const Trace *trace, const char *text, Range *range, HanoiError *error);

/* For where only a call will do: call:4, or just 4. */
bool call_parse(const Trace *trace, const char *text, Count *call, HanoiError *error);

Range range_whole(const Trace *trace);

/* The same steps, counted in another unit. If there are none, first is above last. */
Range range_in_unit(const Trace *trace, Range range, Unit unit);

static inline Count range_length(Range range)
{
    return range.last + 1 - range.first;
}

Count position_step(const Trace *trace, Position position);

#endif
