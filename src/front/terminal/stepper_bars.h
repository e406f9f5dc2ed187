/* The first and the last line of the stepper's screen. */
#ifndef FRONT_TERMINAL_STEPPER_BARS_H
#define FRONT_TERMINAL_STEPPER_BARS_H

#include "control/stepper/view.h"

/* The first call, and how far the run has come. */
const char *stepper_title_bar(const Moment *moment, int columns);

/* As many of the keys as fit. */
const char *stepper_key_bar(const StepperView *view, int columns);

#endif
