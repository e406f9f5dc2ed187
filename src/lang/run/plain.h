/* Puts the common errors of all five toolchains into a beginner's words. */
#ifndef LANG_RUN_PLAIN_H
#define LANG_RUN_PLAIN_H

#include "lang/run/toolchain.h"

/* Fills in plain and is_about_a_name, for an error that is known. */
void plain_explain(const Build *build, End *end);

/* The name that was probably meant; NULL if none is near enough to be worth a guess. */
const char *plain_nearest_name(const Build *build, const char *name);

#endif
