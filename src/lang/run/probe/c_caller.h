/* Writes a main function that makes one call of a C or C++ program's function. */
#ifndef LANG_RUN_PROBE_C_CALLER_H
#define LANG_RUN_PROBE_C_CALLER_H

#include "lang/syntax/literal.h"

/* A main for each definition of the function that may take these arguments, the likeliest first.
 * Only the compiler can tell whether it does. NULL if the code has no function of that name that
 * main could call. The code is without comments and strings. */
GStrv c_callers(const char *code, const LiteralCall *call);

#endif
