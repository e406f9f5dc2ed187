/* Packs the cargo that engine/cargo.h describes. */
#ifndef FRONT_WEB_PACKING_H
#define FRONT_WEB_PACKING_H

#include "course/lessons/lesson.h"

/* Only the language and the list of lessons are needed. */
typedef struct {
    HanoiLanguage language;
    const char *title;
    bool no_fix;

    GPtrArray *lessons; /* as read from their files. None stands for the built-in course */
    RunOptions changes; /* that they are to be adapted to, */
    const ProgramCache *program_cache; /* and where its program is */

    /* The stepper's first run, if the page is of a run or of one lesson; otherwise NULL. */
    const Run *run;
    const Trace *trace;
    Count step;
} PageOptions;

/* The caller g_frees it. NULL if a lesson needs a program to be run, or it is too large. */
char *pack_cargo(const PageOptions *page, HanoiError *error);

#endif
