/* What stands inside a placeholder or after `when`: names, and sums and comparisons of them. */
#ifndef COURSE_PLACEHOLDERS_FORMULA_H
#define COURSE_PLACEHOLDERS_FORMULA_H

#include "course/placeholders/value.h"

/* Works out the formula that *text starts with, and moves *text past it. */
bool formula_read(const Subject *subject, const char **text, Value *value, HanoiError *error);

/* For a text that is all one formula. False only if that is written wrongly. */
bool formula_test(const Subject *subject, const char *text, bool *holds, HanoiError *error);

#endif
