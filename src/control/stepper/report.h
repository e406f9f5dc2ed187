/* The stepper's state in whole sentences, with no drawing: fit to be read aloud. */
#ifndef CONTROL_STEPPER_REPORT_H
#define CONTROL_STEPPER_REPORT_H

#include "control/stepper/stepper.h"

/* Appends the lines that the last reply asks to be shown. They belong to the stepper's pool. */
void report_showing(const Stepper *stepper, GPtrArray *lines);

/* "Right" as an arrow, a space as a word. */
const char *report_key_name(TextPool *pool, const char *key);

#endif
