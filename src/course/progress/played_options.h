/* The options that a lesson was played with, as a record keeps them: a line of name=value each. */
#ifndef COURSE_PROGRESS_PLAYED_OPTIONS_H
#define COURSE_PROGRESS_PLAYED_OPTIONS_H

#include "hanoi/setup/run.h"

/* A program is given without its folder, which is the student's own business. */
const char *played_options_text(TextPool *pool, const RunOptions *options);

/* False if any is unknown, or bears on which program is read or how it is run. A record comes from
 * a student, who must have no say in that. */
bool played_options_read(TextPool *pool, const char *text, RunOptions *options);

/* Whether two such texts are the same, but for the programming language. */
bool played_options_agree(const char *one, const char *other);

/* As they would be typed: "--disks 4 --to B". */
const char *played_options_as_typed(TextPool *pool, const char *text);

#endif
