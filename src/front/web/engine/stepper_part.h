/* A stepper with its panes and controls, for any screen that has a run to step through. */
#ifndef FRONT_WEB_ENGINE_STEPPER_PART_H
#define FRONT_WEB_ENGINE_STEPPER_PART_H

#include "control/stepper/view.h"
#include "front/web/engine/html.h"
#include "front/web/engine/site.h"

/* The names of the values that it keeps in an address. */
#define STEPPER_NAMES "frame", "break", "speed", "predict", "show"

/* Goes to a position, unless that is NULL, and takes the frame, the breakpoints and the open
 * question from the address. Make the stepper with has_keys. */
bool stepper_part_open(Stepper *stepper, Site *site, const char *position, const Address *address,
                       HanoiError *error);

void stepper_part_act(Stepper *stepper, Site *site, const char *action, const char *value);
void stepper_part_press(Stepper *stepper, Site *site, const char *key);

/* It has no <h1>, and leaves the room for one line above it. Adds the position to the address as
 * its last part, and the values that stepper_part_open reads. */
void stepper_part_show(Stepper *stepper, Site *site, Html *html, Address *address);

#endif
