/* What the stepper's commands do. Private to stepper/. */
#ifndef CONTROL_STEPPER_ACTIONS_H
#define CONTROL_STEPPER_ACTIONS_H

#include "control/stepper/stepper.h"

#define UNUSED G_GNUC_UNUSED

typedef bool Action(Stepper *stepper, const char *argument, HanoiError *error);

/* motion.c */
Action do_step, do_back, do_next, do_reverse_next, do_finish, do_reverse_finish, do_move,
    do_reverse_move, do_continue, do_reverse_continue, do_goto, do_start, do_end;

/* Takes a step. False if play should stop there. */
bool advance_in_play(Stepper *stepper);

/* predict.c */
Action do_predict, answer_question;
const Event *hidden_call(const Stepper *stepper);

#endif
