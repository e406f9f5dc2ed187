/* The options that say which run is meant, and the trace that they describe. */
#ifndef HANOI_SETUP_RUN_H
#define HANOI_SETUP_RUN_H

#include "hanoi/puzzle/solution.h"
#include "hanoi/reader/reader.h"
#include "hanoi/setup/probed_solver.h"
#include "hanoi/solvers/solver.h"
#include "messages/text_pool.h"

typedef enum {
    RUN_SOLVER,
    RUN_CODE,
    RUN_CODE_LANG,
    RUN_FUNCTION,
    RUN_CALL,
    RUN_INPUT,
    RUN_MEMO,
    RUN_DISKS,
    RUN_PEGS,
    RUN_FROM,
    RUN_TO,
    RUN_FORBID,
    RUN_START,
    RUN_GOAL,
    RUN_OPTION_COUNT
} RunOption;

/* For a lesson or a worksheet that does not say. */
#define USUAL_DISKS "3"

/* As typed on the command line or in a lesson; NULL where not given. */
typedef struct {
    const char *value[RUN_OPTION_COUNT];

    /* What RUN_CODE names, once program_cache_fetch has got it. It is one of the first two. */
    Program *program;
    Runnable *runnable;
    ProbedSolver *probed; /* beside the runnable, if that has shown itself to be a Hanoi solver */
} RunOptions;

/* A puzzle, and who is to solve it; or else a call of some other recursion. */
typedef struct {
    const Solver *solver; /* beside a program, it only sets the rules and the best count */
    Program *program;     /* one that the reader follows; or NULL */
    ProbedSolver *probed; /* one that is run instead, as the runnable below; or NULL */
    const char *code, *function;
    Dialect code_language; /* of the listing, with pegs or without: a program's own, or as chosen */
    Puzzle puzzle;
    HanoiPeg from, to;

    /* Without pegs, there is no solver, program or puzzle. */
    const char *call;   /* of an example or of the runnable; NULL for the program as it runs */
    Runnable *runnable; /* or NULL */
    const char *input;
    bool keeps_results;
} Run;

static inline bool run_has_pegs(const Run *run)
{
    return run->solver != NULL;
}

/* Whether it solves the puzzle with a user's program, rather than with a solver of ours. */
static inline bool run_has_own_solver(const Run *run)
{
    return run->program != NULL || run->probed != NULL;
}

/* ---- Options (options.c). New strings belong to the pool. ---- */

/* "solver", "disks" and so on: the same name as an option and as a lesson's key. */
const char *run_option_name(RunOption option);

/* False for a call, and for a program that is run, unless that is a Hanoi solver. */
bool run_options_have_pegs(const RunOptions *options);

bool run_options_are_empty(const RunOptions *options);

/* Whether a start or a goal is given. */
bool run_options_have_position(const RunOptions *options);

/* The language of their program, or else the one that they name. DIALECT_NONE if neither. */
Dialect run_options_language(const RunOptions *options);

/* Options that resolve to this run. */
RunOptions run_describe(TextPool *pool, const Run *run);

/* Changes win. If they rename the pegs, the start and the goal keep their places. Built-in code
 * stays in the language of the base, unless they name another. */
RunOptions run_options_overlay(TextPool *pool, RunOptions base, const RunOptions *changes);

/* ---- From options to a run (resolve.c) ---- */

/* Checks the options, and fills in what they leave out. */
bool run_resolve(const RunOptions *options, Run *run, HanoiError *error);

/* The same where the number of disks may be left out. It is the largest disk that a position
 * names, or else USUAL_DISKS. */
bool run_resolve_any_size(const RunOptions *options, Run *run, HanoiError *error);

/* As puzzle_find_peg, but with an error that lists the pegs. */
bool run_find_peg(const Puzzle *puzzle, const char *name, HanoiPeg *peg, HanoiError *error);

/* ---- A run (run.c) ---- */

/* The same run with another number of disks. One between positions can only lose its largest. */
bool run_resize(Run *run, int disks);

/* The same run between two other pegs. False, with no change, if that makes no sense. */
bool run_set_ends(Run *run, HanoiPeg from, HanoiPeg to);

bool run_equal(const Run *a, const Run *b);

/* NULL on failure, as when the run's program cannot be followed. */
Trace *run_record(const Run *run, HanoiError *error);

#endif
