/* What a real run showed, in words. */
#ifndef HANOI_CHECK_RUN_REPORT_H
#define HANOI_CHECK_RUN_REPORT_H

#include "hanoi/check/witness.h"

/* The verdict of the run by itself, which has to be a pass or a failure. */
Row row_of_run(TextPool *pool, const char *name, const Sources *sources, const Witness *witness);

/* For a program that ends well, and prints nothing that shows its moves. */
Row row_of_silence(TextPool *pool, const char *name, const Witness *witness, bool is_never_called);

/* Why the run tells nothing, and the cure. */
const char *say_why_untested(TextPool *pool, const Witness *witness);

/* How it was built and run. */
const char *say_how_run(TextPool *pool, const Witness *witness);

/* Makes this the line to change, and shows it above the row's other details. */
void row_blame_line(TextPool *pool, Row *row, const Sources *sources, guint file, int line);

#endif
