/*
 * A saved answer names its question by a fingerprint, and not by its place. So a lesson can be
 * edited, and no answer is ever marked against a question that it was not given for.
 */
#ifndef COURSE_PROGRESS_FINGERPRINT_H
#define COURSE_PROGRESS_FINGERPRINT_H

#include "course/lessons/lesson_cursor.h"

/* A short digest of any text. */
const char *fingerprint_of_text(TextPool *pool, const char *text);

/* Of a step's question, posed in each language. What goes into it is part of the record's format.
 */
const char *fingerprint_of_question(TextPool *pool, const LessonCursor *place,
                                    const LessonStep *step, Question *const posed[LANGUAGE_COUNT]);

#endif
