/* Judges a program for every number of disks, or for the one that is required. */
#ifndef HANOI_CHECK_TRIAL_H
#define HANOI_CHECK_TRIAL_H

#include "hanoi/check/judge.h"

typedef struct {
    VerdictKind kind;
    Run run; /* the smallest that fails, or else the largest */
    Count moves, best;
    bool assumes_from, assumes_to;

    /* The smallest size at which each of these happens; or 0. */
    int wastes_at, overflows_at, outgrows_memory_at, strays_at;
    HanoiPeg stray_peg; /* where the tower ends then, instead of on the call's own goal */
    bool is_cut_short;  /* larger runs cannot be counted */
} Trial;

/* False if some run cannot be followed. obstacle may be NULL. */
bool trial_hold(Requirement *requirement, Program *program, Trial *trial, ReaderError *obstacle);

/* The program's text with a small change that passes the same trial, for g_free; or NULL. */
char *trial_mend(const Requirement *requirement, const Trial *trial);

#endif
