/* How the stepper looks. stepper_part.c obeys the actions that its elements send. */
#ifndef FRONT_WEB_ENGINE_STEPPER_HTML_H
#define FRONT_WEB_ENGINE_STEPPER_HTML_H

#include "control/stepper/view.h"
#include "front/web/engine/html.h"
#include "front/web/engine/site.h"

/* report is the command whose report stands in place of the panes; or NULL. */
void stepper_html(const Stepper *stepper, const Site *site, Html *html,
                  const StepperCommand *report);

/* Whether a command has a key and a line of help here. Both go by this, so they cannot disagree. */
bool stepper_html_offers(const Stepper *stepper, const StepperCommand *command);

/* One for each step, unless there are more than a hand could tell apart. */
Count slider_notches(const Trace *trace);

#endif
