/* Predicting the next step of a run without pegs: a call's arguments, or a result. */
#ifndef COURSE_QUESTIONS_PREDICT_H
#define COURSE_QUESTIONS_PREDICT_H

#include "course/questions/mark.h"

/* Whether a student could know, and type, what the step does. */
bool step_can_be_predicted(Step step);

const char *ask_to_predict(TextPool *pool, Step step);
Marking mark_predicted_step(TextPool *pool, Step step, const char *typed);

#endif
