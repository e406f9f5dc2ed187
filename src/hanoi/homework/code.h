/* Quick looks at source code, which need no parser and so work on code that has mistakes. */
#ifndef HANOI_HOMEWORK_CODE_H
#define HANOI_HOMEWORK_CODE_H

#include <glib.h>

#include "hanoi/reader/reader.h"
#include "lang/run/code_only.h"

/* Masked code is what code_mask gives. */

/* Whether it passes on one less than something, with two other arguments, as a solver does. */
bool code_has_solver(const char *masked);

/* The same for code that is not masked yet. */
bool text_has_solver(const char *text, Dialect language);

bool code_has_main(const char *masked);

/* Whether a regular expression matches anywhere. In these two, ^ and $ are the ends of a line. */
bool text_matches(const char *text, const char *expression);

/* The first group of every match. The caller unrefs the array. */
GPtrArray *text_find_all(const char *text, const char *expression);

#endif
