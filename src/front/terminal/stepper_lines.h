/* The stepper a line at a time, answered in sentences or in JSON. */
#ifndef FRONT_TERMINAL_STEPPER_LINES_H
#define FRONT_TERMINAL_STEPPER_LINES_H

#include "control/stepper/stepper.h"
#include "front/terminal/line_mode.h"

/* In sentences it starts by giving the last reply. Runs until quit, the end of the input, or a
 * failure of the sink. */
void stepper_run_in_lines(Stepper *stepper, LineMode mode);

#endif
