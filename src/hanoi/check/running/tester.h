/* Builds a whole program, and tests it with the input that it turns out to want. */
#ifndef HANOI_CHECK_RUNNING_TESTER_H
#define HANOI_CHECK_RUNNING_TESTER_H

#include "hanoi/check/requirement.h"
#include "hanoi/check/running/test_result.h"
#include "lang/syntax/sources.h"

TestResult build_and_test(TextPool *pool, const Requirement *requirement, const Sources *sources,
                          const TestSetup *setup);

#endif
