/* Puts the common errors of all five toolchains into a beginner's words. */
#ifndef LANG_RUN_EXPLAIN_ERROR_H
#define LANG_RUN_EXPLAIN_ERROR_H

#include "lang/run/toolchain.h"

/* Fills in explanation and is_about_a_name, for an error that is known. */
void explain_error(const Build *build, End *end);

/* The name that was probably meant; NULL if none is near enough to be worth a guess. */
const char *nearest_known_name(const Build *build, const char *name);

#endif
