/* The names that a lesson may use in a placeholder. docs/reference/placeholders.md lists them. */
#ifndef COURSE_PLACEHOLDERS_NAMES_H
#define COURSE_PLACEHOLDERS_NAMES_H

#include "course/placeholders/value.h"

enum { MOST_ARGUMENTS = 4 };

/* What stands between the brackets of a name such as call(2, from, aux, to). */
typedef struct {
    Value each[MOST_ARGUMENTS];
    int count;
} Arguments;

/* Fails only for a name that we do not know. One that this run has nothing for has no value. */
bool name_look_up(const Subject *subject, const char *name, const Arguments *arguments,
                  Value *value, HanoiError *error);

#endif
