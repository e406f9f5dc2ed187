/* From options to a run: the number of disks, then the solver, the pegs, and the two ends. */
#include <string.h>

#include "base/text.h"
#include "hanoi/puzzle/rules.h"
#include "hanoi/setup/run.h"
#include "listings/language.h"
#include "messages/error.h"

static bool parse_disks(const char *text, int *disks, HanoiError *error)
{
    Count number = 0;
    if (text == NULL)
        return FAIL(error, MSG_DISKS_MISSING, NUMBER("limit", HANOI_MAX_DISKS));
    if (!count_parse(text, &number))
        return FAIL(error, MSG_DISKS_NOT_A_NUMBER, TYPED("typed", text),
                    NUMBER("limit", HANOI_MAX_DISKS));
    if (number < 1 || number > HANOI_MAX_DISKS)
        return FAIL(error, MSG_DISKS_OUT_OF_RANGE, TYPED("typed", text),
                    NUMBER("limit", HANOI_MAX_DISKS));

    *disks = (int)number;
    return true;
}

bool run_find_peg(const Puzzle *puzzle, const char *name, HanoiPeg *peg, HanoiError *error)
{
    *peg = puzzle_find_peg(puzzle, name);
    if (*peg != HANOI_NO_PEG)
        return true;

    g_autofree char *names = pegs_text(puzzle, ", ");
    return FAIL(error, MSG_UNKNOWN_PEG, TYPED("typed", name), TEXT("names", names));
}

/* An option that only one solver can heed picks that solver. */
static bool require_solver(const RunOptions *options, RunOption option, const Solver *needed,
                           Run *run, HanoiError *error)
{
    if (options->value[option] == NULL)
        return true;
    if (run->solver != NULL && run->solver != needed)
        return FAIL(error, MSG_OPTION_NEEDS_SOLVER, TEXT("option", run_option_name(option)),
                    TEXT("needed", needed->name), TEXT("solver", run->solver->name));

    run->solver = needed;
    return true;
}

/* Leaves it NULL if only the number of pegs can tell. */
static bool resolve_solver(const RunOptions *options, Run *run, HanoiError *error)
{
    run->solver = NULL;
    if (options->value[RUN_SOLVER] != NULL) {
        run->solver = solver_find(options->value[RUN_SOLVER], error);
        if (run->solver == NULL)
            return false;
    }

    if (!require_solver(options, RUN_FORBID, &restricted_solver, run, error))
        return false;
    if (!require_solver(options, RUN_START, &shortest_solver, run, error))
        return false;
    return require_solver(options, RUN_GOAL, &shortest_solver, run, error);
}

/* The pegs of the user's program, and its ends. False if there is no program. */
static bool find_own_pegs(const Run *run, Outline *outline)
{
    if (run->program != NULL)
        *outline = *program_outline(run->program);
    else if (run->probed != NULL)
        *outline = probed_solver_outline(run->probed);
    return run_has_own_solver(run);
}

/* The pegs are named by the options, or else by the program, or else by letters. */
static bool init_puzzle(const RunOptions *options, int disks, Run *run, HanoiError *error)
{
    const char *list = options->value[RUN_PEGS];
    Outline own = {0};
    bool has_own_pegs = find_own_pegs(run, &own);
    if (list == NULL && has_own_pegs)
        return puzzle_init(&run->puzzle, disks, own.pegs, own.names, error);
    if (list == NULL)
        list = run->solver == &frame_stewart_solver ? "A,B,C,D" : "A,B,C";

    g_auto(GStrv) names = text_split_list(list);
    int pegs = (int)g_strv_length(names);
    if (has_own_pegs && pegs != own.pegs)
        return FAIL(error, MSG_CODE_PEG_COUNT, NUMBER("own", own.pegs), NUMBER("pegs", pegs));
    return puzzle_init(&run->puzzle, disks, pegs, (const char *const *)names, error);
}

/* Sets up the pegs and the rules, and settles the solver. */
static bool resolve_pegs(const RunOptions *options, int disks, Run *run, HanoiError *error)
{
    if (!init_puzzle(options, disks, run, error))
        return false;

    int pegs = run->puzzle.pegs;
    bool has_many_pegs = pegs > MIN_PEGS;
    if (run->solver == NULL)
        run->solver = has_many_pegs ? &frame_stewart_solver : &classic_solver;

    bool needs_many_pegs = run->solver == &frame_stewart_solver;
    if (has_many_pegs != needs_many_pegs) {
        Message message =
            needs_many_pegs ? MSG_SOLVER_NEEDS_MORE_PEGS : MSG_SOLVER_NEEDS_THREE_PEGS;
        return FAIL(error, message, TEXT("solver", run->solver->name), NUMBER("pegs", pegs));
    }

    if (run->solver->set_rules != NULL)
        run->solver->set_rules(&run->puzzle);
    if (options->value[RUN_FORBID] != NULL)
        return forbidden_parse(options->value[RUN_FORBID], &run->puzzle, error);
    return true;
}

/* The start or the goal: a position if one is given, and otherwise a tower on a peg. */
static bool resolve_end(const RunOptions *options, RunOption tower, RunOption position,
                        const Puzzle *puzzle, HanoiPeg *peg, Board *board, HanoiError *error)
{
    const char *name = options->value[tower];
    const char *text = options->value[position];
    if (name != NULL && text != NULL)
        return FAIL(error, MSG_OPTIONS_CLASH, TEXT("first", run_option_name(tower)),
                    TEXT("second", run_option_name(position)));
    if (text != NULL)
        return board_parse(text, run_option_name(position), puzzle, board, error);

    if (name != NULL && !run_find_peg(puzzle, name, peg, error))
        return false;
    board->on[*peg] = tower_of(puzzle->disks);
    return true;
}

static bool resolve_ends(const RunOptions *options, Run *run, HanoiError *error)
{
    Puzzle *puzzle = &run->puzzle;
    Outline own = {0};
    if (find_own_pegs(run, &own)) {
        run->from = own.from;
        run->to = own.to;
    } else {
        run->from = 0;
        run->to = puzzle->pegs - 1;
    }

    if (!resolve_end(options, RUN_FROM, RUN_START, puzzle, &run->from, &puzzle->start, error))
        return false;
    if (!resolve_end(options, RUN_TO, RUN_GOAL, puzzle, &run->to, &puzzle->goal, error))
        return false;
    if (run->solver != &shortest_solver)
        return puzzle_set_towers(puzzle, run->from, run->to, error);

    /* Between positions the boards say all, and these two need only differ. */
    if (run->from == run->to)
        run->to = (run->from + 1) % MIN_PEGS;
    return true;
}

static bool check_none_needs_pegs(const RunOptions *options, HanoiError *error)
{
    static const RunOption about_pegs[] = {RUN_SOLVER, RUN_DISKS,  RUN_PEGS,  RUN_FROM,
                                           RUN_TO,     RUN_FORBID, RUN_START, RUN_GOAL};
    for (size_t i = 0; i < G_N_ELEMENTS(about_pegs); i++)
        if (options->value[about_pegs[i]] != NULL)
            return FAIL(error, MSG_OPTION_NEEDS_PEGS,
                        TEXT("option", run_option_name(about_pegs[i])));
    return true;
}

static bool resolve_language(const RunOptions *options, Run *run, HanoiError *error)
{
    const char *name = options->value[RUN_CODE_LANG];
    if (name != NULL && code_language_named(name) == DIALECT_NONE)
        return FAIL(error, MSG_UNKNOWN_CODE_LANGUAGE, TYPED("typed", name));

    run->code_language = run_options_language(options);
    if (run->code_language == DIALECT_NONE)
        run->code_language = DIALECT_C;
    return true;
}

bool run_resolve(const RunOptions *options, Run *run, HanoiError *error)
{
    const char *memo = options->value[RUN_MEMO];
    *run = (Run){.program = options->program,
                 .probed = options->probed,
                 .runnable = options->runnable,
                 .call = options->value[RUN_CALL],
                 .input = options->value[RUN_INPUT],
                 .code = options->value[RUN_CODE],
                 .function = options->value[RUN_FUNCTION],
                 .keeps_results = memo != NULL && strcmp(memo, "false") != 0};
    if (!resolve_language(options, run, error))
        return false;
    if (options->value[RUN_INPUT] != NULL && run->code == NULL)
        return FAIL(error, MSG_INPUT_NEEDS_CODE);
    if (!run_options_have_pegs(options))
        return check_none_needs_pegs(options, error);
    if (run->keeps_results)
        return FAIL(error, MSG_MEMO_WOULD_LOSE_MOVES);

    int disks = 0;
    if (options->value[RUN_DISKS] == NULL && run->probed != NULL)
        disks = probed_solver_outline(run->probed).own_size;
    if (disks == 0 && !parse_disks(options->value[RUN_DISKS], &disks, error))
        return false;
    if (!resolve_solver(options, run, error))
        return false;
    if (!resolve_pegs(options, disks, run, error))
        return false;
    return resolve_ends(options, run, error);
}

/* Reading a position takes the pegs' names, so those are resolved first, with room for any disk. */
static bool find_named_disks(const RunOptions *options, DiskSet *disks, HanoiError *error)
{
    Run run = {.program = options->program, .probed = options->probed};
    if (!resolve_solver(options, &run, error))
        return false;
    if (!resolve_pegs(options, HANOI_MAX_DISKS, &run, error))
        return false;

    for (RunOption end = RUN_START; end <= RUN_GOAL; end++) {
        const char *text = options->value[end];
        if (text != NULL &&
            !board_find_disks(text, run_option_name(end), &run.puzzle, disks, error))
            return false;
    }
    return true;
}

bool run_resolve_any_size(const RunOptions *options, Run *run, HanoiError *error)
{
    bool has_size = options->value[RUN_DISKS] != NULL || options->value[RUN_CALL] != NULL;
    if (has_size || !run_options_have_pegs(options))
        return run_resolve(options, run, error);

    DiskSet named = 0;
    if (run_options_have_position(options) && !find_named_disks(options, &named, error))
        return false;

    RunOptions sized = *options;
    g_autofree char *size = g_strdup_printf("%d", largest_disk(named));
    sized.value[RUN_DISKS] = named != 0 ? size : USUAL_DISKS;
    return run_resolve(&sized, run, error);
}
