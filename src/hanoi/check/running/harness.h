/* Tests a program as it is, or with the least change that lets it run. */
#ifndef HANOI_CHECK_RUNNING_HARNESS_H
#define HANOI_CHECK_RUNNING_HARNESS_H

#include "hanoi/check/reading/reading.h"
#include "hanoi/check/running/test_result.h"

/* A result, and what was changed to get it. */
typedef struct {
    TestResult result;  /* its lines are those of the user's own file */
    bool is_bare;       /* a function with no program around it, so it got a caller of ours, */
    const char *called; /* for this function; NULL if we found none to call */
    bool doubts_caller; /* a failure may be due to that caller */
    int too_large_size; /* its own size, if that was replaced by a small one; or 0 */
} Test;

/* The reading is of the same sources. */
Test test_program(TextPool *pool, const Requirement *requirement, const Sources *sources,
                  const Reading *reading);

#endif
