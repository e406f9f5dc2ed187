/* What the stepper's commands do. The table in commands.c names each. Private to this folder. */
#ifndef CONTROL_STEPPER_ACTIONS_H
#define CONTROL_STEPPER_ACTIONS_H

#include "control/stepper/stepper.h"

/* Most commands take no argument and cannot fail. */
typedef void Action(Stepper *stepper);

/* The argument may be empty. If one of these fails, it has changed nothing. */
typedef bool CheckedAction(Stepper *stepper, const char *argument, HanoiError *error);

/* motion.c */
CheckedAction do_step, do_back, do_goto;
Action do_next, do_reverse_next, do_finish, do_reverse_finish, do_move, do_reverse_move, do_start,
    do_end, do_up, do_down, do_continue, do_reverse_continue, do_play, do_faster, do_slower,
    do_play_step;

/* breakpoint_list.c */
CheckedAction do_break, do_delete;

/* predict.c */
Action do_predict;
CheckedAction do_answer;

/* Makes the reply an error. */
static inline void refuse(Stepper *stepper, Message why)
{
    stepper->reply.is_error = true;
    stepper_notify(stepper, SAY(stepper->narrator.pool, why));
}

#endif
