/* What a program is seen to do when it is really built and run. */
#ifndef HANOI_CHECK_EVIDENCE_H
#define HANOI_CHECK_EVIDENCE_H

#include "hanoi/check/check.h"
#include "hanoi/check/feed.h"

typedef enum {
    SAW_RIGHT_MOVES,
    SAW_EXPECTED_PEGS, /* its wording was not understood, but it names the pegs as reading expects
                        */
    SAW_NO_LIST,       /* it ends well, but what it prints is no list of moves */
    SAW_WRONG_MOVES,
    SAW_WRONG_PILES, /* it shows only the pegs at the end, and they are wrong */
    SAW_OTHER_SIZE,  /* its moves are right for another number of disks than it was given */
    SAW_FALSE_TOTAL,
    SAW_BAD_END, /* which may also be that it could not be run */
} Sight;

/* Its strings belong to the pool. All is of the smallest run that fails, or else of the largest.
 */
typedef struct {
    Sight sight;
    int disks; /* 0 if the program has a size of its own, which we could not tell */
    bool was_given_size;
    bool took_size;     /* its first run printed as many moves as that size needs */
    uint64_t sizes_run; /* as in a Row */
    int refused_size;   /* the largest that it turned down as too small; or 0 */
    End end;
    const char *toolchain;
    const char *input; /* what was typed */
    bool doubts_input; /* a failure may be due to what we typed */

    Row row;            /* the verdict on its moves, if it printed any */
    const char *output; /* as UTF-8 */
    const char *quote;  /* the line of that which shows the fault; or empty */
} Evidence;

static inline bool evidence_is_clean(const Evidence *evidence)
{
    return evidence->sight <= SAW_NO_LIST;
}

/* What reading has found, where that changes how the program is run. */
typedef struct {
    const Run *right_run; /* of the program, if reading finds it right; or NULL */
    int own_size;         /* the constant in its first call; or 0 */
    int suspect_size;     /* at which reading says that it fails; or 0 */
    bool has_caller;      /* of ours, which reads the size and nothing else */
    bool passes_lists;    /* and prints them at the end */
    bool was_resized;     /* so a total that it works out by itself is for another size */
} Hints;

/* The most disks that are worth running: 4,095 moves. */
enum { MOST_DISKS_RUN = 12 };

Evidence evidence_gather(TextPool *pool, Requirement *requirement, const Sources *sources,
                         Hints hints);

#endif
