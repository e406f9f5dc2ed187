/* Turns the marker's options into a requirement, and remembers the fewest moves under its rules. */
#include "hanoi/check/requirement.h"

#include <assert.h>
#include <string.h>

/* The names that the marker typed are likely to be in the lists too. */
static void expect_typed_names(Requirement *requirement)
{
    const char *const *given = requirement->options.value;
    const Puzzle *puzzle = &requirement->run.puzzle;
    const char **names = requirement->expectation.names;

    if (given[RUN_PEGS] != NULL) {
        for (HanoiPeg peg = 0; peg < puzzle->pegs; peg++)
            names[peg] = puzzle->names[peg];
    } else if (given[RUN_FROM] != NULL) {
        names[0] = given[RUN_FROM];
        names[1] = given[RUN_TO];
    } else {
        names[0] = given[RUN_TO];
    }
}

bool requirement_init(Requirement *requirement, const RunOptions *options, HanoiError *error)
{
    /* A position holds every disk, and so tells the size. */
    bool has_position = run_options_have_position(options);
    *requirement = (Requirement){
        .options = *options,
        .knows_size = options->value[RUN_DISKS] != NULL || has_position,
    };

    /* Without --pegs, --from and --to may name whatever a list calls its pegs. */
    RunOptions rules = *options;
    if (options->value[RUN_PEGS] == NULL && !has_position) {
        rules.value[RUN_FROM] = NULL;
        rules.value[RUN_TO] = NULL;
    }
    if (!run_resolve_any_size(&rules, &requirement->run, error))
        return false;

    requirement->expectation.start = options->value[RUN_FROM];
    requirement->expectation.pegs = requirement->run.puzzle.pegs;
    expect_typed_names(requirement);
    return true;
}

int requirement_size(const Requirement *requirement)
{
    return requirement->knows_size ? requirement->run.puzzle.disks : 0;
}

/* Only under a special rule does it matter which pegs are the start and the goal. */
static bool remembers_best_for(const Requirement *requirement, const Run *run)
{
    if (run->puzzle.pegs != requirement->best_pegs)
        return false;
    if (!puzzle_has_special_rules(&run->puzzle))
        return true;
    return run->from == requirement->best_from && run->to == requirement->best_to;
}

Count requirement_best(Requirement *requirement, const Run *run)
{
    if (!remembers_best_for(requirement, run)) {
        memset(requirement->best, 0, sizeof requirement->best);
        requirement->best_pegs = run->puzzle.pegs;
        requirement->best_from = run->from;
        requirement->best_to = run->to;
    }

    Count *best = &requirement->best[run->puzzle.disks];
    if (*best == 0) {
        Run our_solver = *run;
        our_solver.program = NULL;
        g_autoptr(Trace) trace = run_record(&our_solver, NULL);
        *best = trace != NULL ? trace->root->total[UNIT_MOVES] : COUNT_MAX;
    }
    return *best;
}

Count requirement_best_at(Requirement *requirement, int disks)
{
    assert(disks >= 1 && disks <= HANOI_MAX_DISKS);

    Run run = requirement->run;
    run_resize(&run, disks);
    return requirement_best(requirement, &run);
}

void requirement_peg_names(const Requirement *requirement, const char *pegs[PEG_ROLES])
{
    const Run *run = &requirement->run;
    const char *from = requirement->options.value[RUN_FROM];
    const char *to = requirement->options.value[RUN_TO];
    pegs[HANOI_FROM] = from != NULL ? from : run->puzzle.names[run->from];
    pegs[HANOI_TO] = to != NULL ? to : run->puzzle.names[run->to];

    /* Of three names, one is always free for the spare. The middle one is tried first. */
    static const char *const digits[] = {"1", "2", "3"};
    static const HanoiPeg middle_first[] = {1, 0, 2};
    bool is_numbered = g_ascii_isdigit(*pegs[HANOI_FROM]);
    for (int i = 0; i < PEG_ROLES; i++) {
        HanoiPeg peg = middle_first[i];
        const char *name = is_numbered ? digits[peg] : run->puzzle.names[peg];
        if (strcmp(name, pegs[HANOI_FROM]) != 0 && strcmp(name, pegs[HANOI_TO]) != 0) {
            pegs[HANOI_AUX] = name;
            return;
        }
    }
}
