#include "solvers/solver.h"

#include <string.h>

#include "base/error.h"
#include "base/text.h"

const Solver *const solvers[] = {
    &classic_solver, &abc_solver, &three_calls_solver, &base_zero_solver, NULL,
};

const Solver *solver_find(const char *name, HanoiError *error)
{
    g_autofree char *folded = text_fold(name);
    Nearest nearest = {.typed = name};
    for (const Solver *const *solver = solvers; *solver != NULL; solver++) {
        if (strcmp((*solver)->name, folded) == 0)
            return *solver;
        nearest_offer(&nearest, (*solver)->name);
    }
    FAIL(error, MSG_UNKNOWN_SOLVER, TYPED("typed", name), TEXT("nearest", nearest.best));
    return NULL;
}
