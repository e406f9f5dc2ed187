/* Conditions to stop on, and the search for the next step that meets one. */
#ifndef CONTROL_STEPPER_BREAKPOINT_H
#define CONTROL_STEPPER_BREAKPOINT_H

#include "hanoi/explain/phrases.h"
#include "trace/search.h"

enum { ANY = -1, ARGUMENT_SIZE = 160 };

/* name=value, for a parameter that is not the disks or a peg. */
typedef struct {
    const char *name; /* belongs to the trace */
    char value[ARGUMENT_SIZE];
} ArgumentCondition;

/* With a disk it stops on moves, and the rest is asked of the move and the call that makes it.
 * Otherwise it stops on calls; with a line, on the calls and the moves that are made there. */
typedef struct {
    int number;
    int disk, disks, depth, line; /* each may be ANY, */
    HanoiPeg peg[PEG_ROLES];      /* and so may these */
    bool needs_base;
    ArgumentCondition arguments[MAX_PARAMETERS];
    int argument_count;
} Breakpoint;

bool breakpoint_parse(const Trace *trace, const char *text, Breakpoint *breakpoint,
                      HanoiError *error);

/* How to write conditions, in the names that this run has. */
const char *breakpoint_help(const Narrator *narrator);

/* "n=2 from=B". */
const char *breakpoint_text(const Narrator *narrator, const Breakpoint *breakpoint);

/* What one breakpoint stops at, and what all those in an array do. */
const char *breakpoint_sentence(const Narrator *narrator, const Breakpoint *breakpoint);
const char *breakpoints_sentences(const Narrator *narrator, const GArray *breakpoints);

/* The number of the nearest hit after or before this step, or NO_HIT. */
Count breakpoint_search(const Trace *trace, const Breakpoint *breakpoint, Count step,
                        Direction direction);

#endif
