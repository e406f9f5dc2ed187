/*
 * Where a lesson has no path, as in a web page, its origin is a digest of its text. Two lessons of
 * one name then never share a record, but each edit makes a new origin, which has to inherit.
 */
#ifndef COURSE_PROGRESS_INHERIT_H
#define COURSE_PROGRESS_INHERIT_H

#include "course/lessons/lesson.h"
#include "course/progress/record.h"

/* If nothing has been answered under this key, copies the progress in an earlier version of
 * it: the place, and all about the questions that it still asks. That version loses nothing.
 * The key is for the same changes. */
void inherit_progress(StudentRecord *student, LessonKey key, const Lesson *written,
                      const RunOptions *changes);

#endif
