/* From a run back to options, and from options to changed options. */
#include "base/text.h"
#include "hanoi/puzzle/rules.h"
#include "hanoi/setup/run.h"

RunOptions run_describe(TextPool *pool, const Run *run)
{
    const Puzzle *puzzle = &run->puzzle;
    bool solver_tells =
        run->program == NULL || puzzle_has_special_rules(puzzle) || !puzzle_is_towers(puzzle);
    RunOptions options = {
        .program = run->program,
        .value = {
            [RUN_SOLVER] = solver_tells ? run->solver->name : NULL,
            [RUN_CODE] = run->code,
            [RUN_FUNCTION] = run->function,
            [RUN_DISKS] = pool_printf(pool, "%d", puzzle->disks),
            [RUN_PEGS] = pool_keep(pool, pegs_text(puzzle, ",")),
            [RUN_FORBID] = run->solver == &restricted_solver ? forbidden_text(pool, puzzle) : NULL,
        }};
    const Board *ends[] = {&puzzle->start, &puzzle->goal};
    for (int end = 0; end < 2; end++) {
        HanoiPeg tower = board_peg_of(ends[end], tower_of(puzzle->disks));
        if (tower != HANOI_NO_PEG)
            options.value[RUN_FROM + end] = pool_printf(pool, "%s", puzzle->names[tower]);
        else
            options.value[RUN_START + end] = board_text(pool, puzzle, ends[end]);
    }
    return options;
}

static RunOptions size_and_code(const RunOptions *options)
{
    RunOptions kept = {.program = options->program};
    kept.value[RUN_DISKS] = options->value[RUN_DISKS];
    kept.value[RUN_CODE] = options->value[RUN_CODE];
    kept.value[RUN_FUNCTION] = options->value[RUN_FUNCTION];
    return kept;
}

/* Rewrites the options that name pegs, so that each means the peg in the same place. With another
 * number of pegs the places mean nothing, and nor does the choice of solver. */
static RunOptions with_new_pegs(TextPool *pool, RunOptions options, const char *list)
{
    g_auto(GStrv) names = text_split_list(list);
    Run run;
    if (!run_resolve_any_size(&options, &run, NULL) || (int)g_strv_length(names) != run.puzzle.pegs)
        return size_and_code(&options);
    for (HanoiPeg peg = 0; peg < run.puzzle.pegs; peg++)
        g_strlcpy(run.puzzle.names[peg], names[peg], PEG_NAME_SIZE);
    return run_describe(pool, &run);
}

/* Drops what the changes would otherwise contradict. */
static void give_way(RunOptions *base, const RunOptions *changes)
{
    const char *const *changed = changes->value;
    const Solver *solver = changed[RUN_SOLVER] ? solver_find(changed[RUN_SOLVER], NULL) : NULL;
    if (changed[RUN_FORBID] != NULL)
        solver = &restricted_solver;
    if (changed[RUN_START] != NULL || changed[RUN_GOAL] != NULL)
        solver = &shortest_solver;
    Run old;
    if (solver != NULL && run_resolve_any_size(base, &old, NULL) &&
        (solver == &frame_stewart_solver) != (old.solver == &frame_stewart_solver))
        base->value[RUN_PEGS] = base->value[RUN_FROM] = base->value[RUN_TO] = NULL;
    if (solver != NULL)
        base->value[RUN_SOLVER] = NULL;
    if (solver != NULL && solver != &restricted_solver)
        base->value[RUN_FORBID] = NULL;
    for (int end = 0; end < 2; end++) {
        if (changed[RUN_FROM + end] != NULL || (solver != NULL && solver != &shortest_solver))
            base->value[RUN_START + end] = NULL;
        if (changed[RUN_START + end] != NULL)
            base->value[RUN_FROM + end] = NULL;
    }
}

RunOptions run_options_overlay(TextPool *pool, RunOptions base, const RunOptions *changes)
{
    /* A program brings its own pegs, and takes them away when a solver replaces it. */
    if (changes->program != NULL || (base.program != NULL && changes->value[RUN_SOLVER] != NULL))
        base = (RunOptions){.value[RUN_DISKS] = base.value[RUN_DISKS], .program = changes->program};
    else if (changes->value[RUN_PEGS] != NULL)
        base = with_new_pegs(pool, base, changes->value[RUN_PEGS]);
    give_way(&base, changes);
    for (RunOption option = 0; option < RUN_OPTION_COUNT; option++)
        if (changes->value[option] != NULL)
            base.value[option] = changes->value[option];
    return base;
}
