/* The stepper's state in whole sentences, with no drawing: fit to be read aloud. */
#ifndef STEPPER_REPORT_H
#define STEPPER_REPORT_H

#include "stepper/stepper.h"

/* Appends the lines that the last reply asks to be shown. They belong to the stepper's voice. */
void report_showing(const Stepper *stepper, GPtrArray *lines);

/* "Right" as an arrow, a space as a word. */
const char *report_key_name(Voice *voice, const char *key);

#endif
