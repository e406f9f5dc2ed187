/*
 * What a built-in solver is to do, and how it tells the recorder what it does. These are the
 * functions of hanoi.h, with a mark of the listing in place of each line number.
 */
#ifndef HANOI_SOLVERS_TASK_H
#define HANOI_SOLVERS_TASK_H

#include "hanoi/puzzle/recording.h"
#include "listings/listing.h"

typedef struct {
    const Puzzle *puzzle;
    HanoiPeg from, to, aux; /* of the first call */
    MarkedListing *listing;
    HanoiRecorder *recorder;
} Task;

/* A function of the listing. Its name, and those of its parameters, are the listing's to give. */
typedef struct {
    const char *header;                    /* the mark at which it begins */
    HanoiRole roles[HANOI_MAX_PARAMETERS]; /* of its parameters, in order */
    const char *popped_at; /* if its "calls" are tasks that a loop pops, that mark; or NULL */
    bool has_local_pegs;   /* in variables that are named like the parameters of usual_function */
} SolverFunction;

/* hanoi(n, from, to, aux), as most listings have it. */
extern const SolverFunction usual_function;

/* On false, return at once: the call was recorded before, and the recorder links to it. */
bool task_enter(const Task *task, const SolverFunction *function, const char *mark, Roles roles);

void task_move(const Task *task, const char *mark, int disk, HanoiPeg from, HanoiPeg to);
void task_rebind(const Task *task, const char *mark, Roles roles);
void task_leave(const Task *task, const char *mark);

static inline Roles by_role(int disks, HanoiPeg from, HanoiPeg to, HanoiPeg aux)
{
    return (Roles){.disks = disks, .peg = {from, to, aux}};
}

#endif
