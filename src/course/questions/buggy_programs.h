/* The built-in wrong programs of the find-bug question. */
#ifndef COURSE_QUESTIONS_BUGGY_PROGRAMS_H
#define COURSE_QUESTIONS_BUGGY_PROGRAMS_H

#include "hanoi/setup/run.h"

enum { BUGGY_PROGRAM_COUNT = 20 };

/* Its strings belong to the pool. */
typedef struct {
    const char *text;
    int wrong_line;
    const char *right_line; /* what should stand there, without its indent */
} BuggyProgram;

/* A program that is meant to make this run, in its language. The number is from 0. With
 * goal_is_last, its solver takes from, aux and to; otherwise from, to and aux. */
BuggyProgram buggy_program(TextPool *pool, int number, const Run *run, bool goal_is_last);

/* The call that starts such a program, with the run's own peg names. */
const char *buggy_first_call(TextPool *pool, const Run *run, bool goal_is_last);

#endif
