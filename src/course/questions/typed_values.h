/* Reading and comparing the answers to blanks that hold any value: a number, a string, a list. */
#ifndef COURSE_QUESTIONS_TYPED_VALUES_H
#define COURSE_QUESTIONS_TYPED_VALUES_H

#include "course/questions/question.h"

/* The parameter of a field that follows a call, and asks what it returns. */
enum { RESULT_OF_CALL = -1 };

/* As blanks_read, for a line whose fields are all of FIELD_VALUE. */
bool typed_values_read(TextPool *pool, const Line *line, const char *typed,
                       const char *answers[MAX_LINE_FIELDS]);

/* As value_matches, but spaces may also part the items of a list, or lie in an unquoted string. */
bool typed_value_is(const char *typed, const char *value);

#endif
