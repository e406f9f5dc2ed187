/* The calls of the user's functions that are under way, reported or not. */
#ifndef LANG_RUN_GUEST_NATIVE_FRAMES_H
#define LANG_RUN_GUEST_NATIVE_FRAMES_H

#include "lang/run/guest/native/functions.h"

enum { PARAMETER_LIMIT = 32, ARRAY_LIMIT = 8 };

/* An array that a call was given, as far as the calls so far have said that it goes. */
typedef struct {
    Address start, end;
} Span;

typedef struct {
    Function *function;
    Address base;             /* of its frame on the machine's stack, which grows downward */
    unsigned call_line;       /* where it was called from */
    unsigned line;            /* of its return statement */
    unsigned thrown_line;     /* where an exception last reached it */
    bool gives_value;         /* it has come to a return statement with an expression */
    int exceptions;           /* how many were on their way when it was called */
    Span arrays[ARRAY_LIMIT]; /* for its first parameters */
} Frame;

/* Outermost first. */
typedef struct {
    Frame *items;
    size_t count;
} Frames;

#endif
