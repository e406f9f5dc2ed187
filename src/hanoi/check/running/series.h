/* A series is the runs of a built program on one input, with a run for each size. */
#ifndef HANOI_CHECK_RUNNING_SERIES_H
#define HANOI_CHECK_RUNNING_SERIES_H

#include "hanoi/check/requirement.h"
#include "hanoi/check/running/test_result.h"
#include "hanoi/setup/inputs.h"
#include "lang/run/build.h"

/* The size that a series starts with, since the wording of a single move is hard to tell. */
enum { FIRST_SIZE_RUN = 3 };

/* All of the result but its toolchain and doubts_input. */
TestResult run_series(TextPool *pool, const Requirement *requirement, const TestSetup *setup,
                      Build *build, const Input *input);

#endif
