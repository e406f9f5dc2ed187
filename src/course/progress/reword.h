/* Gives a teacher's own question other values, if it is written with placeholders. */
#ifndef COURSE_PROGRESS_REWORD_H
#define COURSE_PROGRESS_REWORD_H

#include "course/lessons/lesson.h"

/* Replaces a copy of one of the lesson's steps with that step in another run, in which it has
 * another answer. Each turn prefers another run. If there is none, the step stays as it is. What
 * the new step points to belongs to the pool. */
void step_reword(TextPool *pool, const Lesson *lesson, LessonStep *step, int turn);

#endif
