/* The table of all built-in solvers. */
#include "hanoi/solvers/solver.h"

#include <string.h>

#include "base/nearest.h"
#include "base/text.h"
#include "messages/error.h"

extern const Solver abc_solver, tail_loop_solver, explicit_stack_solver, adjacent_solver,
    cyclic_solver, alternating_solver;

const Solver *const solvers[] = {
    &classic_solver,
    &abc_solver,
    &three_calls_solver,
    &base_zero_solver,
    &tail_loop_solver,
    &explicit_stack_solver,
    &frame_stewart_solver,
    &restricted_solver,
    &adjacent_solver,
    &cyclic_solver,
    &alternating_solver,
    &shortest_solver,
    NULL,
};

const HanoiFunction usual_function = {
    .name = "hanoi",
    .parameters = {{"n", HANOI_DISKS}, {"from", HANOI_FROM}, {"to", HANOI_TO}, {"aux", HANOI_AUX}},
    .line = 1,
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
