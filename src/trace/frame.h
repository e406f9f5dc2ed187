/*
 * A frame: a function together with the arguments of one call.
 *
 * Several structs in trace/ have a field called detail. It belongs to whoever made the recording,
 * and trace/ never looks inside it. That is where the Tower of Hanoi keeps its pegs.
 */
#ifndef TRACE_FRAME_H
#define TRACE_FRAME_H

#include <stdbool.h>

enum { MAX_PARAMETERS = 12 };

typedef struct {
    const char *name;
    const char *parameters[MAX_PARAMETERS]; /* their names, in the order of the code */
    int parameter_count;
    int line;     /* where it begins in the listing */
    bool is_task; /* its "calls" are tasks that a loop pops from a stack of its own */
    const void *detail;
} Function;

/* A trace holds equal frames once, so comparing two pointers compares two calls. */
typedef struct {
    const Function *function;
    const char *arguments[MAX_PARAMETERS]; /* as text; NULL for one that is not known */
    const void *detail;
    int id; /* from 0, for tables that others keep beside the trace */
} Frame;

#endif
