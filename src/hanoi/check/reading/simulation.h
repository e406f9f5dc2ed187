/* Follows a program with our reader, for every number of disks or for the one that is required. */
#ifndef HANOI_CHECK_READING_SIMULATION_H
#define HANOI_CHECK_READING_SIMULATION_H

#include "hanoi/check/requirement.h"
#include "hanoi/check/verdict.h"

typedef struct {
    VerdictKind kind;
    Run run;           /* the smallest that fails, or else the largest */
    Count moves, best; /* that it makes in that run, and the fewest that it could */
    bool assumes_from, assumes_to;

    /* The smallest size at which each of these happens; or 0. */
    int wastes_at;          /* it makes more moves than it needs */
    int overflows_at;       /* its count of moves is too large for its variable */
    int outgrows_memory_at; /* it gathers more moves than a computer holds */
    int strays_at;          /* the tower does not end on the call's own goal, */
    HanoiPeg stray_peg;     /* but here */

    bool is_cut_short; /* larger runs cannot be counted */
} Simulation;

/* False if some run cannot be followed. failure may be NULL. */
bool simulate(Requirement *requirement, Program *program, Simulation *simulation,
              ReaderError *failure);

/* The program's text with a small change that makes it optimal, for g_free; or NULL. */
char *simulation_mend(const Requirement *requirement, const Simulation *simulation);

#endif
