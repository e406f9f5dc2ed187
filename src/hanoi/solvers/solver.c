/* The table of all built-in solvers. */
#include "hanoi/solvers/solver.h"

#include <string.h>

#include "base/nearest.h"
#include "base/text.h"
#include "listings/language.h"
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

const char *solver_code_note(TextPool *pool, const Solver *solver, Dialect language)
{
    return SAY(pool, solver->code_note,
               TEXT("largest_off", code_language_spell(pool, language, "largest_off")),
               TEXT("twice_is_shorter", code_language_spell(pool, language, "twice_is_shorter")));
}
