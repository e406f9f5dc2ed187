/*
 * Recording a solver: trace/recorder.h, spoken to in pegs and disks. Most solvers need only the
 * functions that hanoi.h declares. These are their general forms, for any puzzle and any arguments.
 */
#ifndef HANOI_PUZZLE_RECORDING_H
#define HANOI_PUZZLE_RECORDING_H

#include "base/count.h"
#include "hanoi/puzzle/puzzle.h"
#include "hanoi/puzzle/roles.h"
#include "trace/trace.h"

typedef struct {
    const HanoiFunction *function;
    Roles roles;
    /* Arguments that steer the call and that its roles do not spell out; otherwise NULL. */
    const char *values[HANOI_MAX_PARAMETERS];
    /* By role, the local variables that hold pegs which are no parameters; otherwise NULL. */
    const char *locals[PEG_ROLES];
} SolverCall;

HanoiRecorder *recording_new(const Puzzle *puzzle, const char *listing, bool shares_calls);
bool recording_enter(HanoiRecorder *recording, int line, const SolverCall *call);

/* With no function, the call keeps its own. */
void recording_rebind(HanoiRecorder *recording, int line, const SolverCall *call);

/* The running call is in a loop that never ends. */
void recording_loop_forever(HanoiRecorder *recording, int line);

/* The run stops here, since it is too deep or repeats itself. */
void recording_stop(HanoiRecorder *recording, Runaway why);

bool recording_has_stopped(const HanoiRecorder *recording);

/* How a run ends. */
typedef struct {
    Fault fault;
    bool is_endless;
    Board board;
    Count moves; /* an illegal one included; COUNT_MAX if the steps cannot be counted */
} Ending;

/* Plays the latest first call from this puzzle's start. Another first call may follow, and shares
 * all that was recorded and played. False if the recording grew too large. */
bool recording_find_ending(HanoiRecorder *recording, const Puzzle *puzzle, Ending *ending);

/* For a recording that is not to be finished. */
void recording_free(HanoiRecorder *recording);

#endif
