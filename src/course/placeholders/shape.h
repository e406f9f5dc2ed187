/* What a run shows about the code that made it: how it is built, and which line does what. */
#ifndef COURSE_PLACEHOLDERS_SHAPE_H
#define COURSE_PLACEHOLDERS_SHAPE_H

#include "trace/trace.h"

/* Whether it is the textbook's recursion, solving the usual puzzle: one function, with a parameter
 * for the size and for each peg, that makes a call, a move and a call, on three lines in that
 * order. Its names, the order of its parameters and its base case may be any. */
bool trace_is_usual(const Trace *trace);

/* The base case that the run reaches first; or NULL. */
const Node *trace_first_base_case(const Trace *trace);

/* The line of a call's own event of this kind, after so many like it; or 0. */
int node_event_line(const Node *node, StepKind kind, int earlier);

/* The line of the test that stops the recursion; or 0. */
int trace_base_test_line(const Trace *trace);

#endif
