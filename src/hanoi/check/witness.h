/* Runs a submission as it is, or with the least change that lets it run. */
#ifndef HANOI_CHECK_WITNESS_H
#define HANOI_CHECK_WITNESS_H

#include "hanoi/check/evidence.h"
#include "hanoi/check/reading.h"

typedef struct {
    Evidence evidence;  /* its lines are those of the user's own file */
    bool is_bare;       /* so it got a caller of ours, */
    const char *called; /* for this function; NULL if we found none to call */
    bool doubts_caller; /* a failure may be due to that caller */
    int too_large_size; /* its own size, if that was replaced by a small one; or 0 */
} Witness;

/* The reading is of the same sources. */
Witness witness_call(TextPool *pool, Requirement *requirement, const Sources *sources,
                     const Reading *reading);

#endif
