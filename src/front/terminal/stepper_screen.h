/* The stepper on the whole screen. */
#ifndef FRONT_TERMINAL_STEPPER_SCREEN_H
#define FRONT_TERMINAL_STEPPER_SCREEN_H

#include "control/stepper/stepper.h"

/* Runs until the user quits. False, having done nothing, if the terminal cannot be set up. The
 * stepper's pool should use colour codes even if use_colour is false: bold comes from them. */
bool screen_run(Stepper *stepper, bool use_colour);

#endif
