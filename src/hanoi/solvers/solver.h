/*
 * The built-in solvers. Each file holds one recursion, twice over: the listing that a student sees,
 * and the same recursion with calls to the recorder. The numbers in those calls are lines of the
 * listing; tests/unit/test_listings.c compiles every listing to check them.
 */
#ifndef HANOI_SOLVERS_SOLVER_H
#define HANOI_SOLVERS_SOLVER_H

#include "hanoi/puzzle/recording.h"
#include "hanoi/puzzle/solution.h"
#include "messages/message.h"

/* What a solver is to do: the arguments of its first call. */
typedef struct {
    const Puzzle *puzzle;
    HanoiPeg from, to, aux;
} Task;

/* How many disks to park, for a solver that chooses that from a table. */
typedef struct {
    int parked;
    Count moves;             /* 0 if this entry was never needed */
    Count plain_evaluations; /* of the recurrence, to find this entry with no table */
} Split;

typedef struct {
    Split of[HANOI_MAX_PEGS + 1][HANOI_MAX_DISKS + 1]; /* by pegs and disks */
    int evaluations;
} Splits;

/* To add a solver, define one of these in a file like abc.c, and list it in solver.c. */
typedef struct {
    const char *name;
    Message summary;
    const char *listing;
    Message recurrence; /* for T(n), the number of moves */
    void (*solve)(HanoiRecorder *recorder, const Task *task);

    /* These are optional. */
    Message code_note; /* what a reader of the listing must be told */
    void (*set_rules)(Puzzle *puzzle);
    void (*find_splits)(const Puzzle *puzzle, Splits *splits);
} Solver;

/* The first call is made from no line of the listing. */
enum { NO_LINE = 0 };

/* Those that other code picks by itself. The rest are known only to the table in solver.c. */
extern const Solver classic_solver, three_calls_solver, base_zero_solver, frame_stewart_solver,
    restricted_solver, shortest_solver;

/* hanoi(n, from, to, aux), on line 1, as most listings have it. */
extern const HanoiFunction usual_function;

/* In the order that they are listed, ending with NULL. */
extern const Solver *const solvers[];

/* NULL, with an error that suggests the nearest name, if there is no such solver. */
const Solver *solver_find(const char *name, HanoiError *error);

#endif
