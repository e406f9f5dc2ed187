/* Runs that are recorded once and kept, for the parsers that need one to read a line against. */
#ifndef FUZZ_SAMPLES_H
#define FUZZ_SAMPLES_H

#include "harness.h"

typedef struct {
    Run run;
    Trace *trace;
} Sample;

/* The one that the option --sample numbers. */
const Sample *input_sample(const Input *input);

#endif
