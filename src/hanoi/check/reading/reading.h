/* What our own reader makes of a program, without running it. */
#ifndef HANOI_CHECK_READING_READING_H
#define HANOI_CHECK_READING_READING_H

#include "hanoi/check/reading/simulation.h"
#include "hanoi/check/row.h"
#include "lang/syntax/sources.h"

typedef struct {
    Program *program; /* NULL if it could not be followed, and then the row says why */
    guint file;       /* among the sources, the one with the solver */
    Simulation simulation;
    Row row;             /* with no mend yet */
    const char *mended;  /* the text of that file, once a mend has been offered; or NULL */
    const char *why_not; /* why it could not be followed, without advice; or empty */
} Reading;

Reading judge_by_reading(TextPool *pool, Requirement *requirement, const char *name,
                         const Sources *sources);
void reading_clear(Reading *reading);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reading, reading_clear)

#endif
