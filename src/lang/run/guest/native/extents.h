/* A pointer does not say how long its array is. This finds the variable or block that it is in. */
#ifndef LANG_RUN_GUEST_NATIVE_EXTENTS_H
#define LANG_RUN_GUEST_NATIVE_EXTENTS_H

#include "lang/run/guest/native/frames.h"
#include "lang/run/guest/native/types.h"

typedef struct {
    Address end;    /* NULL if it is not known */
    bool is_single; /* it is a variable or a member by itself, in no array */
} Extent;

/* Of the array that this is an element of. */
Extent extent_of(Value element, Frames frames);

#endif
