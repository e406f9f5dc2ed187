/* What an input's options ask of a list or a program. */
#ifndef FUZZ_INPUT_REQUIREMENT_H
#define FUZZ_INPUT_REQUIREMENT_H

#include "harness.h"

#include "hanoi/check/requirement.h"

/* The requirement points to the pattern, if the input gives a template. */
bool input_requirement(Input *input, Requirement *requirement, Pattern *pattern);

#endif
