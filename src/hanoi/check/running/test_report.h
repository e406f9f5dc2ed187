/* What a test showed, in words. */
#ifndef HANOI_CHECK_RUNNING_TEST_REPORT_H
#define HANOI_CHECK_RUNNING_TEST_REPORT_H

#include "hanoi/check/running/harness.h"

/* The verdict of the test by itself, which has to be a pass or a failure. */
Row row_of_test(TextPool *pool, const char *name, const Sources *sources, const TestResult *result);

/* For a program that ends well, and prints nothing that shows its moves. */
Row row_of_silence(TextPool *pool, const char *name, const TestResult *result,
                   bool is_never_called);

/* Why the test tells nothing, and the cure. */
const char *say_why_untested(TextPool *pool, const Test *test);

/* How the program was built and run. */
const char *say_how_run(TextPool *pool, const Test *test);

/* Makes this the line to change, and shows it above the row's other details. A line that the file
 * does not have, such as 0, changes nothing. */
void row_blame_line(TextPool *pool, Row *row, const Sources *sources, guint file, int line);

#endif
