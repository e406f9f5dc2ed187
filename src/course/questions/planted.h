/* Writes the built-in wrong programs of the find-bug question. Private to question/. */
#ifndef COURSE_QUESTIONS_PLANTED_H
#define COURSE_QUESTIONS_PLANTED_H

#include "hanoi/setup/run.h"

enum { PLANTED_BUGS = 20 };

/* How the solver is written, and what it is to do. */
typedef struct {
    TextPool *pool; /* owns the strings */
    bool goal_is_last;
    const Run *run;
} Setting;

typedef struct {
    const char *text;
    int line;               /* the wrong one */
    const char *right_line; /* without its indent */
} Planted;

/* The number is from 0, and below PLANTED_BUGS. */
Planted planted_program(const Setting *setting, int number);

/* The call that starts the run, with the run's own peg names. */
const char *planted_first_call(const Setting *setting);

#endif
