/* The stepper on the whole screen. */
#ifndef FRONT_TERMINAL_STEPPER_SCREEN_H
#define FRONT_TERMINAL_STEPPER_SCREEN_H

#include "control/stepper/stepper.h"

/* The terminal must be open. Runs until the user quits. */
void stepper_run_on_screen(Stepper *stepper);

#endif
