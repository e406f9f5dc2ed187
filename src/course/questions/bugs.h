/* Finds the line to blame in a wrong program, for the find-bug question. */
#ifndef COURSE_QUESTIONS_BUGS_H
#define COURSE_QUESTIONS_BUGS_H

#include "course/questions/buggy_programs.h"
#include "hanoi/explain/phrases.h"

/* A program that fails, and the one line that is to blame. Its strings belong to the pool. */
typedef struct {
    Program *program;
    Trace *trace;           /* of 2 or 3 disks */
    Run right_run;          /* the classic solver on the same puzzle */
    Mistake mistake;        /* as the checker names it */
    int line, other_line;   /* the other, or 0, is a second place at which it can be mended */
    const char *right_line; /* without its indent */
    const char *call; /* a built-in program's first call, to show in place of main(); or NULL */
} Bug;

/* The bug of the narrator's own program, if its run fails; otherwise a built-in one, numbered from
 * 0. False if the checker does not confirm it. */
bool bug_find(Bug *bug, const Narrator *narrator, int number);

void bug_clear(Bug *bug);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Bug, bug_clear)

#endif
