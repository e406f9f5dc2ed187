/* Missed questions, made into a lesson of their own with other values. */
#ifndef COURSE_PROGRESS_RETRY_H
#define COURSE_PROGRESS_RETRY_H

#include "course/lessons/lesson.h"

/* A step for each of these indexes, which ascend. Another turn gives other values, where there are
 * any. The result points into the lesson's strings. */
Lesson *retry_lesson(const Lesson *lesson, const GArray *indexes, int turn);

#endif
