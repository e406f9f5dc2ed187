/* From a lesson as it is written to the lesson that its own run gives. */
#ifndef COURSE_LESSONS_SETTLE_H
#define COURSE_LESSONS_SETTLE_H

#include "course/lessons/lesson.h"

/* Keeps the steps whose `when` holds, fills in their placeholders, and checks them against the run.
 * A step that does not fit is an error. But if there are notes to add to, it is left out instead.
 */
bool lesson_settle(Lesson *lesson, GPtrArray *notes, HanoiError *error);

/* Whether the lesson's own run can be recorded, and meets its `when`. */
typedef enum { RUN_FAILS, RUN_IS_UNFIT, RUN_FITS } RunFit;
RunFit lesson_run_fit(const Lesson *lesson, HanoiError *error);

#endif
