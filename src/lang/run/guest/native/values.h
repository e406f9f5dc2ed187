/* Writes values as C and C++ do: 3, 'a', "text", {1, 2}, Node{key=1, next=…}. */
#ifndef LANG_RUN_GUEST_NATIVE_VALUES_H
#define LANG_RUN_GUEST_NATIVE_VALUES_H

#include "lang/run/guest/native/description.h"
#include "lang/run/guest/native/types.h"

/* Any of the program's pointers may be wild, so these must be called through faults_try. */

void describe_value(Description *description, Value value);

/* Shows count items, and then "…" if there are more. The key takes in all up to end, which is NULL
 * if it is not known. */
void describe_items(Description *description, Value first, size_t count, Address end,
                    bool has_more);

#endif
