/* What the stepper gives a front to show. The strings belong to the pool that the front passes. */
#ifndef CONTROL_STEPPER_VIEW_H
#define CONTROL_STEPPER_VIEW_H

#include "control/stepper/commands.h"
#include "view/lines.h"
#include "view/moment.h"

typedef struct {
    Moment moment;        /* for the panes */
    Reply reply;          /* to the last command */
    const char *sentence; /* the open question, or else why the selected frame is as it is */

    /* What the reply asks to be shown, in whole sentences with no drawing: fit to be read aloud. */
    Lines *report;

    bool is_asking, is_playing;
    int speed;
    int asked, right;
} StepperView;

StepperView stepper_view(const Stepper *stepper, TextPool *pool);

/* What to say while the argument of a command is typed; with no command, a whole line. */
const char *stepper_prompt(const Stepper *stepper, TextPool *pool, const StepperCommand *command);

#endif
