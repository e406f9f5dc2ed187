/* What the marker asked for. */
#ifndef HANOI_CHECK_REQUIREMENT_H
#define HANOI_CHECK_REQUIREMENT_H

#include "hanoi/movelist/infer.h"
#include "hanoi/setup/run.h"

typedef struct {
    RunOptions options; /* as given, so that we know what was not */
    Run run;            /* the rules; its size and ends count only where they were given */
    bool knows_size;

    /* How files are read. */
    const char *encoding; /* of every file; NULL to detect each one's */
    Expectation expectation;

    /* What is done with programs. */
    struct Host *host; /* on which they are run; NULL if they are only to be read */
    const char *input; /* --input, as typed; or NULL */
    bool keeps_mends_back;

    /* The answers that requirement_best has given so far, by size, and the puzzle they are for. */
    Count best[HANOI_MAX_DISKS + 1];
    int best_pegs;
    HanoiPeg best_from, best_to;
} Requirement;

bool requirement_init(Requirement *requirement, const RunOptions *options, HanoiError *error);

/* The number of disks that is asked for; 0 if any will do. */
int requirement_size(const Requirement *requirement);

/* The fewest moves for a run that is under the requirement's rules. */
Count requirement_best(Requirement *requirement, const Run *run);

/* The same for the required puzzle with this many disks, from 1 to HANOI_MAX_DISKS. */
Count requirement_best_at(Requirement *requirement, int disks);

/* The pegs to type or pass, by HanoiRole: those that the marker requires, or else A, C and B. */
void requirement_peg_names(const Requirement *requirement, const char *pegs[PEG_ROLES]);

#endif
