/* Finds the values for a line's blanks in what a student has typed. */
#ifndef COURSE_QUESTIONS_BLANKS_H
#define COURSE_QUESTIONS_BLANKS_H

#include "course/questions/question.h"

/* Sets an answer for each field, written as the field's own are. False if the text does not
 * plainly give them: to ask again is better than to mark a guess. */
bool blanks_read(const Question *question, const Line *line, const char *typed,
                 const char *answers[MAX_LINE_FIELDS]);

#endif
