/*
 * The built-in solvers. Each file holds one recursion, which mirrors the listings that students see
 * in lessons/listings, and names the mark of the line for each thing that it does.
 * tests/cli/test_listings.py runs every listing to check that the two agree.
 */
#ifndef HANOI_SOLVERS_SOLVER_H
#define HANOI_SOLVERS_SOLVER_H

#include "hanoi/puzzle/solution.h"
#include "hanoi/solvers/task.h"
#include "messages/message.h"
#include "messages/text_pool.h"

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
    const char *listing; /* the name of its files in lessons/listings */
    Message recurrence;  /* for T(n), the number of moves */
    void (*solve)(const Task *task);

    /* These are optional. */
    Message code_note; /* what a reader of the listing must be told */
    void (*set_rules)(Puzzle *puzzle);
    void (*find_splits)(const Puzzle *puzzle, Splits *splits);
} Solver;

/* Those that other code picks by itself. The rest are known only to the table in solver.c. */
extern const Solver classic_solver, three_calls_solver, base_zero_solver, frame_stewart_solver,
    restricted_solver, shortest_solver;

/* In the order that they are listed, ending with NULL. */
extern const Solver *const solvers[];

/* NULL, with an error that suggests the nearest name, if there is no such solver. */
const Solver *solver_find(const char *name, HanoiError *error);

/* What a reader of its listing must be told. It may be empty. */
const char *solver_code_note(TextPool *pool, const Solver *solver, Dialect language);

#endif
