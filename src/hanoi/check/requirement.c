#include "hanoi/check/requirement.h"

#include <string.h>

static void note_typed_names(Requirement *requirement)
{
    const char *const *given = requirement->options.value;
    const char **name = requirement->expectation.names;
    if (given[RUN_PEGS] != NULL) {
        for (HanoiPeg peg = 0; peg < requirement->run.puzzle.pegs; peg++)
            name[peg] = requirement->run.puzzle.names[peg];
        return;
    }

    for (RunOption option = RUN_FROM; option <= RUN_TO; option++)
        if (given[option] != NULL)
            *name++ = given[option];
}

/* Without --pegs, --from and --to may name whatever a list calls its pegs, so they are set aside.
 * A position holds every disk, and so tells the size. */
bool requirement_init(Requirement *requirement, const RunOptions *options, HanoiError *error)
{
    RunOptions rules = *options;
    bool knows_size = options->value[RUN_DISKS] != NULL || run_options_have_position(options);
    if (options->value[RUN_PEGS] == NULL && !run_options_have_position(options))
        rules.value[RUN_FROM] = rules.value[RUN_TO] = NULL;
    *requirement = (Requirement){.options = *options, .knows_size = knows_size};
    if (!run_resolve_any_size(&rules, &requirement->run, error))
        return false;
    requirement->expectation.start = options->value[RUN_FROM];
    requirement->expectation.pegs = requirement->run.puzzle.pegs;
    note_typed_names(requirement);
    return true;
}

Count requirement_best(Requirement *requirement, const Run *run)
{
    int ends = puzzle_has_special_rules(&run->puzzle) ? run->from * HANOI_MAX_PEGS + run->to : 0;
    int key = ends * (HANOI_MAX_PEGS + 1) + run->puzzle.pegs;
    if (key != requirement->best_is_for)
        memset(requirement->best, 0, sizeof requirement->best);
    requirement->best_is_for = key;
    Count *best = &requirement->best[run->puzzle.disks];
    if (*best == 0) {
        Run ours = *run;
        ours.program = NULL;
        g_autoptr(Trace) trace = run_record(&ours, NULL);
        *best = trace != NULL ? trace->root->total[UNIT_MOVES] : COUNT_MAX;
    }
    return *best;
}
