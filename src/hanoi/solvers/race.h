/* Three ways to solve the puzzle, with no recorder: each really makes every move, and is timed. */
#ifndef HANOI_SOLVERS_RACE_H
#define HANOI_SOLVERS_RACE_H

#include "base/count.h"

enum { RACER_COUNT = 3, MOST_DISKS_RACED = 25 };

typedef struct {
    Count moves;
    const char *solver; /* the recorded solver that has the same code */
    double seconds;
    int peak;             /* frames, or tasks, held at once */
    uint64_t fingerprint; /* of the moves that were really made, in order */
} RaceResult;

/* Beyond MOST_DISKS_RACED it runs that many, and scales up what it measured. */
void race(int disks, RaceResult results[RACER_COUNT]);

#endif
