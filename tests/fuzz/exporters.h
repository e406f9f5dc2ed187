/* Passes what a reader accepted to the exporters that need neither Graphviz nor fonts. */
#ifndef FUZZ_EXPORTERS_H
#define FUZZ_EXPORTERS_H

#include "harness.h"

void export_trace(Input *input, const Trace *trace);

/* Marks the input's text, and writes the report in each format. */
void export_report(Input *input);

/* lesson is NULL for the one that the run generates. */
void export_lesson(Input *input, const Run *run, const Trace *trace, const Lesson *lesson);

#endif
