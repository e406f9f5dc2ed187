/* Runs a submission as it is, or with the least change that lets it run. */
#ifndef CHECK_WITNESS_H
#define CHECK_WITNESS_H

#include "check/evidence.h"
#include "check/reading.h"

typedef struct {
    Evidence evidence;  /* its lines are those of the user's own file */
    bool is_bare;       /* so it got a caller of ours, */
    const char *called; /* for this function; NULL if we found none to call */
    bool doubts_caller; /* a failure may be due to that caller */
    int too_large_size; /* its own size, if that was replaced by a small one; or 0 */
} Witness;

/* The reading is of the same sources. */
Witness witness_call(Voice *voice, Requirement *requirement, const Sources *sources,
                     const Reading *reading);

#endif
