/* What a real run showed, in words. */
#ifndef CHECK_RUN_REPORT_H
#define CHECK_RUN_REPORT_H

#include "check/witness.h"

/* The verdict of the run by itself, which has to be a pass or a failure. */
Row row_of_run(Voice *voice, const char *name, const Sources *sources, const Witness *witness);

/* For a program that ends well, and prints nothing that shows its moves. */
Row row_of_silence(Voice *voice, const char *name, const Witness *witness, bool is_never_called);

/* Why the run tells nothing, and the cure. */
const char *say_why_untested(Voice *voice, const Witness *witness);

/* How it was built and run. */
const char *say_how_run(Voice *voice, const Witness *witness);

/* Makes this the line to change, and shows it above the row's other details. */
void row_blame_line(Voice *voice, Row *row, const Sources *sources, guint file, int line);

#endif
