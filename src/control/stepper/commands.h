/* Giving the stepper a command, as a typed line or as a key. */
#ifndef CONTROL_STEPPER_COMMANDS_H
#define CONTROL_STEPPER_COMMANDS_H

#include "control/stepper/actions.h"

typedef struct {
    const char *name, *short_name;
    const char *key; /* a character, or Right, Left, Up, Down, Home, End */
    Message help;

    /* It does one of these three. */
    Action *action;
    CheckedAction *with_argument;
    Showing shows;

    const char *argument; /* as help shows it; in brackets if it is optional */
    Message prompt;       /* if the key must ask for the argument, what it says, */
    Message label;        /* and what stands before the typing */
    bool repeats;         /* on an empty line */
    bool needs_keys, needs_pegs;
} StepperCommand;

/* The one table behind typed commands, keys and help. It ends with a NULL name. */
extern const StepperCommand stepper_commands[];

/* Obeys a command, or marks an answer. If that fails, only the reply changes. An empty line
 * repeats the last motion. */
void stepper_obey(Stepper *stepper, const char *line);

/* Obeys a key. If its command needs an argument, does nothing and returns that command: the front
 * asks for the argument, and passes both to stepper_obey. Otherwise returns NULL. */
const StepperCommand *stepper_press(Stepper *stepper, const char *key);

/* One step of play mode, which stops by itself at a breakpoint or the end. */
void stepper_tick(Stepper *stepper);

#endif
