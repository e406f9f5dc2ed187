/* Under which key a lesson's answers are kept. */
#ifndef COURSE_PROGRESS_LESSON_KEY_H
#define COURSE_PROGRESS_LESSON_KEY_H

#include "course/lessons/lesson.h"
#include "course/progress/record.h"

/* For a built-in lesson's name, or a file's whole path. Only a digest of the folder is kept. */
LessonKey lesson_key(TextPool *pool, const char *path, const RunOptions *options);

/* Whether they differ in nothing but the programming language. */
bool lesson_keys_agree(LessonKey one, LessonKey other);

/* Of the options that are given for several lessons at once, those that apply to this one. */
RunOptions course_options_for(const Lesson *lesson, const RunOptions *options);

#endif
