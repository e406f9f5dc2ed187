/* Placeholders about one call, such as {first}, {first.to} and {caller.n}. */
#ifndef COURSE_PLACEHOLDERS_CALL_FACTS_H
#define COURSE_PLACEHOLDERS_CALL_FACTS_H

#include "course/placeholders/value.h"

/* The name is a path from the running call, and then perhaps a fact. False if it is not. */
bool call_fact_look_up(const Subject *subject, const char *name, Value *value);

#endif
