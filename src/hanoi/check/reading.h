/* What our own reader makes of a program, without running it. */
#ifndef HANOI_CHECK_READING_H
#define HANOI_CHECK_READING_H

#include "hanoi/check/check.h"
#include "hanoi/check/trial.h"

typedef struct {
    Program *program; /* NULL if it could not be followed, and then the row says why */
    guint file;       /* among the sources, the one with the solver */
    Trial trial;
    Row row;              /* with no mend yet */
    const char *obstacle; /* why it could not be followed, without advice; or empty */
} Reading;

Reading reading_make(TextPool *pool, Requirement *requirement, const char *name,
                     const Sources *sources);
void reading_clear(Reading *reading);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reading, reading_clear)

#endif
