/*
 * The built-in solvers. Each file holds one, twice over: the listing that a student sees, and
 * the same recursion with calls to the recorder. The numbers in those calls are lines of the
 * listing; tests/unit/test_listings.c compiles every listing to check them.
 */
#ifndef SOLVERS_SOLVER_H
#define SOLVERS_SOLVER_H

#include "base/message.h"
#include "trace/recorder.h"

typedef struct {
    const Puzzle *puzzle;
    HanoiPeg from, to, aux;
} Task;

typedef struct {
    const char *name;
    Message summary;
    const char *listing;
    const char *recurrence; /* for T(n), the number of moves */
    void (*solve)(HanoiRecorder *rec, const Task *task);
} Solver;

/* The first call is made from no line of the listing. */
enum { NO_LINE = 0 };

extern const Solver classic_solver, abc_solver, three_calls_solver, base_zero_solver;

/* In the order that they are listed, ending with NULL. */
extern const Solver *const solvers[];

const Solver *solver_find(const char *name, HanoiError *error);

#endif
