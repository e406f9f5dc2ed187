/* Marks what a student types for one line of a question. */
#ifndef COURSE_QUESTIONS_MARK_H
#define COURSE_QUESTIONS_MARK_H

#include "course/questions/question.h"

typedef enum { MARK_UNREAD, MARK_RIGHT, MARK_WRONG } Mark;

/* The blanks may be given alone, or the line may be written out. Text that is no answer at all is
 * MARK_UNREAD. For a wrong answer, remark is set to the reason for it, or to an empty string. */
Mark mark_line(const Question *question, const Line *line, const char *typed, const char **remark);

/* What to say to a wrong line, given the answer for each of its fields. It may be empty. */
const char *remark_on_line(const Question *question, const Line *line, const char *const *answers);

#endif
