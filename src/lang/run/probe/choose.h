/* Chooses which of the functions in a stream are to be traced. */
#ifndef LANG_RUN_PROBE_CHOOSE_H
#define LANG_RUN_PROBE_CHOOSE_H

#include "lang/run/probe/stream.h"

/* Returns whether each function is kept, by its index, for g_free; NULL if there is none to keep.
 *
 * wanted is the name of a function that must be among them. called is that of the function whose
 * call the user asked for, which may only be a way in to the recursive one. Either may be NULL. */
bool *choose_functions(const Stream *stream, const char *wanted, const char *called);

#endif
