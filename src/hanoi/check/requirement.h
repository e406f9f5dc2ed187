/* What the marker asked for. */
#ifndef HANOI_CHECK_REQUIREMENT_H
#define HANOI_CHECK_REQUIREMENT_H

#include "hanoi/movelist/infer.h"
#include "hanoi/setup/run.h"
#include "lang/run/build.h"

typedef struct {
    RunOptions options; /* as given, so that we know what was not */
    Run run;            /* the rules; its size and ends count only where they were given */
    bool knows_size;
    const char *encoding; /* of every file; NULL to detect each one's */
    bool keeps_mends_back;
    Host *host;        /* for running programs; NULL if they are only to be read */
    const char *input; /* --input, as typed; or NULL */
    Expectation expectation;
    Count best[HANOI_MAX_DISKS + 1]; /* by size, as far as worked out, */
    int best_is_for;                 /* for these pegs and ends */
} Requirement;

bool requirement_init(Requirement *requirement, const RunOptions *options, HanoiError *error);

/* The fewest moves for a run that is under the requirement's rules. */
Count requirement_best(Requirement *requirement, const Run *run);

#endif
