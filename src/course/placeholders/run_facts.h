/* Placeholders about a whole run and its code, such as {moves}, {name.to} and {line.first}. */
#ifndef COURSE_PLACEHOLDERS_RUN_FACTS_H
#define COURSE_PLACEHOLDERS_RUN_FACTS_H

#include "course/placeholders/value.h"

typedef struct {
    const char *name;
    Value (*find)(const Subject *subject, int which);
    int which;
    bool needs_pegs;
} RunFact;

/* It ends with a row that has no name. */
extern const RunFact run_facts[];

#endif
