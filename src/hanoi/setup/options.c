/* The options of a run: their names, those that describe a run, and laying changes over them. */
#include "base/text.h"
#include "hanoi/puzzle/rules.h"
#include "hanoi/setup/run.h"
#include "listings/language.h"

const char *run_option_name(RunOption option)
{
    static const char *const names[RUN_OPTION_COUNT] = {
        [RUN_SOLVER] = "solver", [RUN_DISKS] = "disks",
        [RUN_PEGS] = "pegs",     [RUN_FROM] = "from",
        [RUN_TO] = "to",         [RUN_FORBID] = "forbid",
        [RUN_START] = "start",   [RUN_GOAL] = "goal",
        [RUN_CODE] = "code",     [RUN_FUNCTION] = "function",
        [RUN_CALL] = "call",     [RUN_INPUT] = "input",
        [RUN_MEMO] = "memo",     [RUN_CODE_LANG] = "code-lang",
    };
    return names[option];
}

bool run_options_are_empty(const RunOptions *options)
{
    for (RunOption option = 0; option < RUN_OPTION_COUNT; option++)
        if (options->value[option] != NULL)
            return false;
    return true;
}

bool run_options_have_position(const RunOptions *options)
{
    return options->value[RUN_START] != NULL || options->value[RUN_GOAL] != NULL;
}

static bool has_program(const RunOptions *options)
{
    return options->program != NULL || options->runnable != NULL;
}

Dialect run_options_language(const RunOptions *options)
{
    if (options->program != NULL)
        return program_outline(options->program)->dialect;
    if (options->runnable != NULL)
        return runnable_sources(options->runnable)->language;
    if (options->value[RUN_CODE_LANG] != NULL)
        return code_language_named(options->value[RUN_CODE_LANG]);
    return DIALECT_NONE;
}

/* The start or the goal: by its peg if it is one tower, and otherwise as a position. */
static void describe_end(TextPool *pool, const Puzzle *puzzle, const Board *board,
                         const char **tower, const char **position)
{
    HanoiPeg peg = board_peg_of(board, tower_of(puzzle->disks));
    if (peg != HANOI_NO_PEG)
        *tower = pool_printf(pool, "%s", puzzle->names[peg]);
    else
        *position = board_text(pool, puzzle, board);
}

RunOptions run_describe(TextPool *pool, const Run *run)
{
    const Puzzle *puzzle = &run->puzzle;
    RunOptions options = {
        .program = run->program, .runnable = run->runnable, .probed = run->probed};
    const char **value = options.value;
    value[RUN_CODE] = run->code;
    value[RUN_FUNCTION] = run->function;
    value[RUN_CALL] = run->call;
    value[RUN_INPUT] = run->input;
    if (!has_program(&options) && run->code_language != DIALECT_C)
        value[RUN_CODE_LANG] = code_language_name(run->code_language);
    if (!run_has_pegs(run)) {
        value[RUN_MEMO] = run->keeps_results ? "true" : NULL;
        return options;
    }

    value[RUN_DISKS] = pool_printf(pool, "%d", puzzle->disks);
    value[RUN_PEGS] = pool_keep(pool, pegs_text(puzzle, ","));

    /* Beside a program, the solver matters only for the kind of puzzle that it stands for. */
    if (!run_has_own_solver(run) || puzzle_has_special_rules(puzzle) || !puzzle_is_towers(puzzle))
        value[RUN_SOLVER] = run->solver->name;
    if (run->solver == &restricted_solver)
        value[RUN_FORBID] = forbidden_text(pool, puzzle);

    describe_end(pool, puzzle, &puzzle->start, &value[RUN_FROM], &value[RUN_START]);
    describe_end(pool, puzzle, &puzzle->goal, &value[RUN_TO], &value[RUN_GOAL]);
    return options;
}

static RunOptions size_and_code(const RunOptions *options)
{
    RunOptions kept = {
        .program = options->program, .runnable = options->runnable, .probed = options->probed};
    kept.value[RUN_CALL] = options->value[RUN_CALL];
    kept.value[RUN_INPUT] = options->value[RUN_INPUT];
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
    if (!run_resolve_any_size(&options, &run, NULL))
        return size_and_code(&options);
    if ((int)g_strv_length(names) != run.puzzle.pegs)
        return size_and_code(&options);

    for (HanoiPeg peg = 0; peg < run.puzzle.pegs; peg++)
        g_strlcpy(run.puzzle.names[peg], names[peg], PEG_NAME_SIZE);
    return run_describe(pool, &run);
}

/* The solver that the changes name or imply; or NULL. */
static const Solver *solver_of_changes(const RunOptions *changes)
{
    if (run_options_have_position(changes))
        return &shortest_solver;
    if (changes->value[RUN_FORBID] != NULL)
        return &restricted_solver;
    if (changes->value[RUN_SOLVER] != NULL)
        return solver_find(changes->value[RUN_SOLVER], NULL);
    return NULL;
}

static bool needs_other_pegs(const RunOptions *base, const Solver *solver)
{
    Run old;
    if (!run_resolve_any_size(base, &old, NULL))
        return false;

    bool had_many_pegs = old.solver == &frame_stewart_solver;
    bool needs_many_pegs = solver == &frame_stewart_solver;
    return had_many_pegs != needs_many_pegs;
}

static void drop_what_solver_contradicts(RunOptions *base, const Solver *solver)
{
    if (needs_other_pegs(base, solver)) {
        base->value[RUN_PEGS] = NULL;
        base->value[RUN_FROM] = NULL;
        base->value[RUN_TO] = NULL;
    }

    base->value[RUN_SOLVER] = NULL;
    if (solver != &restricted_solver)
        base->value[RUN_FORBID] = NULL;
    if (solver != &shortest_solver) {
        base->value[RUN_START] = NULL;
        base->value[RUN_GOAL] = NULL;
    }
}

/* Of two options that say the same in different ways, a change to one drops the other. */
static void drop_alternative(RunOptions *base, const RunOptions *changes, RunOption a, RunOption b)
{
    if (changes->value[a] != NULL)
        base->value[b] = NULL;
    if (changes->value[b] != NULL)
        base->value[a] = NULL;
}

static RunOptions with_values_of(RunOptions base, const RunOptions *changes)
{
    for (RunOption option = 0; option < RUN_OPTION_COUNT; option++)
        if (changes->value[option] != NULL)
            base.value[option] = changes->value[option];
    return base;
}

bool run_options_have_pegs(const RunOptions *options)
{
    if (options->probed != NULL)
        return true;
    return options->value[RUN_CALL] == NULL && options->runnable == NULL;
}

static bool has_own_solver(const RunOptions *options)
{
    return options->program != NULL || options->probed != NULL;
}

/* Where a change leads from one kind of run to the other, nothing of the first is kept. */
static bool changes_kind(const RunOptions *base, const RunOptions *changes)
{
    if (run_options_have_pegs(base))
        return !run_options_have_pegs(changes);
    return changes->value[RUN_DISKS] != NULL || has_own_solver(changes);
}

static RunOptions overlay_run(TextPool *pool, RunOptions base, const RunOptions *changes)
{
    if (changes_kind(&base, changes))
        return *changes;
    if (!run_options_have_pegs(&base)) {
        if (changes->runnable != NULL)
            base = (RunOptions){.value[RUN_CALL] = base.value[RUN_CALL],
                                .runnable = changes->runnable};
        return with_values_of(base, changes);
    }

    /* A program brings its own pegs, and takes them away when a solver replaces it. */
    bool loses_program = has_own_solver(&base) && changes->value[RUN_SOLVER] != NULL;
    if (has_own_solver(changes) || loses_program) {
        /* A call brings its own size too. */
        const char *disks = changes->value[RUN_CALL] == NULL ? base.value[RUN_DISKS] : NULL;
        base = (RunOptions){.value[RUN_DISKS] = disks,
                            .program = changes->program,
                            .runnable = changes->runnable,
                            .probed = changes->probed};
    } else if (changes->value[RUN_PEGS] != NULL) {
        base = with_new_pegs(pool, base, changes->value[RUN_PEGS]);
    }

    const Solver *solver = solver_of_changes(changes);
    if (solver != NULL)
        drop_what_solver_contradicts(&base, solver);
    drop_alternative(&base, changes, RUN_FROM, RUN_START);
    drop_alternative(&base, changes, RUN_TO, RUN_GOAL);

    return with_values_of(base, changes);
}

/* What built-in code is shown in, once the changes are made; or NULL if nothing says. */
static const char *language_after(const RunOptions *base, const RunOptions *changes)
{
    if (changes->value[RUN_CODE_LANG] != NULL)
        return changes->value[RUN_CODE_LANG];
    if (has_program(base))
        return code_language_name(run_options_language(base));
    return base->value[RUN_CODE_LANG];
}

RunOptions run_options_overlay(TextPool *pool, RunOptions base, const RunOptions *changes)
{
    RunOptions options = overlay_run(pool, base, changes);
    if (!has_program(&options))
        options.value[RUN_CODE_LANG] = language_after(&base, changes);
    else
        options.value[RUN_CODE_LANG] = changes->value[RUN_CODE_LANG];
    return options;
}
