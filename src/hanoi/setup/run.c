#include "hanoi/setup/run.h"

#include <string.h>

#include "base/text.h"
#include "hanoi/puzzle/rules.h"
#include "hanoi/setup/program_cache.h"
#include "messages/error.h"

const char *run_option_name(RunOption option)
{
    static const char *const names[RUN_OPTION_COUNT] = {
        [RUN_SOLVER] = "solver",     [RUN_DISKS] = "disks", [RUN_PEGS] = "pegs",
        [RUN_FROM] = "from",         [RUN_TO] = "to",       [RUN_FORBID] = "forbid",
        [RUN_START] = "start",       [RUN_GOAL] = "goal",   [RUN_CODE] = "code",
        [RUN_FUNCTION] = "function",
    };
    return names[option];
}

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
    const char *name = options->value[RUN_SOLVER];
    run->solver = name != NULL ? solver_find(name, error) : NULL;
    return (name == NULL || run->solver != NULL) &&
           require_solver(options, RUN_FORBID, &restricted_solver, run, error) &&
           require_solver(options, RUN_START, &shortest_solver, run, error) &&
           require_solver(options, RUN_GOAL, &shortest_solver, run, error);
}

static bool resolve_pegs(const RunOptions *options, int disks, Run *run, HanoiError *error)
{
    const char *usual = run->solver == &frame_stewart_solver ? "A,B,C,D" : "A,B,C";
    g_auto(GStrv) names =
        text_split_list(options->value[RUN_PEGS] ? options->value[RUN_PEGS] : usual);
    const Outline *own = run->program != NULL ? program_outline(run->program) : NULL;
    bool keeps_names = own != NULL && options->value[RUN_PEGS] == NULL;
    int pegs = keeps_names ? own->pegs : (int)g_strv_length(names);
    if (own != NULL && pegs != own->pegs)
        return FAIL(error, MSG_CODE_PEG_COUNT, NUMBER("own", own->pegs), NUMBER("pegs", pegs));
    if (!puzzle_init(&run->puzzle, disks, pegs,
                     keeps_names ? own->names : (const char *const *)names, error))
        return false;
    if (run->solver == NULL)
        run->solver = pegs > MIN_PEGS ? &frame_stewart_solver : &classic_solver;
    if ((pegs > MIN_PEGS) != (run->solver == &frame_stewart_solver))
        return FAIL(error,
                    pegs > MIN_PEGS ? MSG_SOLVER_NEEDS_THREE_PEGS : MSG_SOLVER_NEEDS_MORE_PEGS,
                    TEXT("solver", run->solver->name), NUMBER("pegs", pegs));
    if (run->solver->set_rules != NULL)
        run->solver->set_rules(&run->puzzle);
    return options->value[RUN_FORBID] == NULL ||
           forbidden_parse(options->value[RUN_FORBID], &run->puzzle, error);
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
    if (name != NULL && !run_find_peg(puzzle, name, peg, error))
        return false;
    board->on[*peg] = tower_of(puzzle->disks);
    return text == NULL || board_parse(text, run_option_name(position), puzzle, board, error);
}

static bool resolve_ends(const RunOptions *options, Run *run, HanoiError *error)
{
    Puzzle *puzzle = &run->puzzle;
    run->from = run->program != NULL ? program_outline(run->program)->from : 0;
    run->to = run->program != NULL ? program_outline(run->program)->to : puzzle->pegs - 1;
    if (!resolve_end(options, RUN_FROM, RUN_START, puzzle, &run->from, &puzzle->start, error) ||
        !resolve_end(options, RUN_TO, RUN_GOAL, puzzle, &run->to, &puzzle->goal, error))
        return false;
    if (run->solver != &shortest_solver)
        return puzzle_set_towers(puzzle, run->from, run->to, error);
    if (run->from == run->to) /* the boards say all; these need only differ */
        run->to = (run->from + 1) % MIN_PEGS;
    return true;
}

bool run_resolve(const RunOptions *options, Run *run, HanoiError *error)
{
    int disks = 0;
    run->program = options->program;
    run->code = options->value[RUN_CODE];
    run->function = options->value[RUN_FUNCTION];
    return parse_disks(options->value[RUN_DISKS], &disks, error) &&
           resolve_solver(options, run, error) && resolve_pegs(options, disks, run, error) &&
           resolve_ends(options, run, error);
}

bool run_resize(Run *run, int disks)
{
    Puzzle *puzzle = &run->puzzle;
    if (disks > puzzle->disks && !puzzle_is_towers(puzzle))
        return false;
    for (HanoiPeg peg = 0; peg < puzzle->pegs; peg++) {
        DiskSet *ends[] = {&puzzle->start.on[peg], &puzzle->goal.on[peg]};
        for (int end = 0; end < 2; end++)
            *ends[end] = tower_of(disks) &
                         (*ends[end] == tower_of(puzzle->disks) ? ~(DiskSet)0 : *ends[end]);
    }
    puzzle->disks = disks;
    return true;
}

static Trace *record_program(const Run *run, HanoiError *error)
{
    ReaderError obstacle = {.error.language = error != NULL ? error->language : HANOI_ENGLISH};
    Trace *trace = program_record(run->program, &run->puzzle, &obstacle);
    if (trace == NULL)
        obstacle_to_error(&obstacle, run->code, error);
    return trace;
}

Trace *run_record(const Run *run, HanoiError *error)
{
    if (run->program != NULL)
        return record_program(run, error);
    Task task = {.puzzle = &run->puzzle, .from = run->from, .to = run->to, .aux = 0};
    while (task.aux == task.from || task.aux == task.to)
        task.aux++;
    HanoiRecorder *recorder = recording_new(&run->puzzle, run->solver->listing, true);
    run->solver->solve(recorder, &task);
    return hanoi_recorder_finish(recorder, error);
}

/* The piles of the run's three pegs, by role, go to the pegs that now have those roles. */
static Board with_ends(const Run *run, const Board *board, HanoiPeg from, HanoiPeg to)
{
    Board moved = {{0}};
    moved.on[from] = board->on[run->from];
    moved.on[to] = board->on[run->to];
    if (run->puzzle.pegs == MIN_PEGS)
        moved.on[third_peg(from, to)] = board->on[third_peg(run->from, run->to)];
    return moved;
}

bool run_set_ends(Run *run, HanoiPeg from, HanoiPeg to)
{
    if (from == to || run->program != NULL) /* which makes its own first call */
        return false;
    run->puzzle.start = with_ends(run, &run->puzzle.start, from, to);
    run->puzzle.goal = with_ends(run, &run->puzzle.goal, from, to);
    run->from = from;
    run->to = to;
    return true;
}

bool run_equal(const Run *a, const Run *b)
{
    return a->solver == b->solver && a->program == b->program &&
           puzzle_equal(&a->puzzle, &b->puzzle);
}

bool run_options_have_position(const RunOptions *options)
{
    return options->value[RUN_START] != NULL || options->value[RUN_GOAL] != NULL;
}

/* Reading a position takes the pegs' names, so those are resolved first, with room for any disk. */
static bool find_named_disks(const RunOptions *options, DiskSet *disks, HanoiError *error)
{
    Run run = {.program = options->program};
    if (!resolve_solver(options, &run, error) ||
        !resolve_pegs(options, HANOI_MAX_DISKS, &run, error))
        return false;
    for (RunOption end = RUN_START; end <= RUN_GOAL; end++)
        if (options->value[end] != NULL &&
            !board_find_disks(options->value[end], run_option_name(end), &run.puzzle, disks, error))
            return false;
    return true;
}

bool run_resolve_any_size(const RunOptions *options, Run *run, HanoiError *error)
{
    DiskSet named = 0;
    if (options->value[RUN_DISKS] != NULL)
        return run_resolve(options, run, error);
    if (run_options_have_position(options) && !find_named_disks(options, &named, error))
        return false;
    RunOptions sized = *options;
    g_autofree char *size = g_strdup_printf("%d", largest_disk(named));
    sized.value[RUN_DISKS] = named != 0 ? size : USUAL_DISKS;
    return run_resolve(&sized, run, error);
}
