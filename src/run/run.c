#include "run/run.h"

#include <string.h>

#include "base/error.h"

const char *run_option_name(RunOption option)
{
    static const char *const names[RUN_OPTION_COUNT] = {
        [RUN_SOLVER] = "solver", [RUN_DISKS] = "disks", [RUN_PEGS] = "pegs",
        [RUN_FROM] = "from",     [RUN_TO] = "to",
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

GStrv run_split_pegs(const char *list)
{
    g_autoptr(GString) plain = g_string_new(list);
    g_string_replace(plain, "，", ",", 0);
    g_string_replace(plain, "、", ",", 0);
    g_string_replace(plain, "\u3000", " ", 0); /* the spaces of a Chinese keyboard */
    g_string_replace(plain, "\u00a0", " ", 0); /* and of a web page */
    GStrv names = g_strsplit(plain->str, ",", -1);
    for (char **name = names; *name != NULL; name++)
        g_strstrip(*name);
    return names;
}

bool run_find_peg(const Puzzle *puzzle, const char *name, HanoiPeg *peg, HanoiError *error)
{
    *peg = puzzle_find_peg(puzzle, name);
    if (*peg != HANOI_NO_PEG)
        return true;
    g_autoptr(GString) names = g_string_new(puzzle->names[0]);
    for (HanoiPeg other = 1; other < puzzle->pegs; other++)
        g_string_append_printf(names, ", %s", puzzle->names[other]);
    return FAIL(error, MSG_UNKNOWN_PEG, TYPED("typed", name), TEXT("names", names->str));
}

static bool resolve_pegs(const RunOptions *options, int disks, Run *run, HanoiError *error)
{
    const char *list = options->value[RUN_PEGS];
    g_auto(GStrv) names = run_split_pegs(list != NULL ? list : "A,B,C");
    int pegs = (int)g_strv_length(names);
    if (!puzzle_init(&run->puzzle, disks, pegs, (const char *const *)names, error))
        return false;
    if (pegs != MIN_PEGS)
        return FAIL(error, MSG_SOLVER_NEEDS_THREE_PEGS, TEXT("solver", run->solver->name),
                    NUMBER("pegs", pegs));
    return true;
}

static bool resolve_ends(const RunOptions *options, Run *run, HanoiError *error)
{
    const char *from = options->value[RUN_FROM];
    const char *to = options->value[RUN_TO];
    run->from = 0;
    run->to = run->puzzle.pegs - 1;
    return (from == NULL || run_find_peg(&run->puzzle, from, &run->from, error)) &&
           (to == NULL || run_find_peg(&run->puzzle, to, &run->to, error)) &&
           puzzle_set_towers(&run->puzzle, run->from, run->to, error);
}

bool run_resolve(const RunOptions *options, Run *run, HanoiError *error)
{
    int disks = 0;
    if (!parse_disks(options->value[RUN_DISKS], &disks, error))
        return false;
    const char *solver = options->value[RUN_SOLVER];
    run->solver = solver != NULL ? solver_find(solver, error) : &classic_solver;
    return run->solver != NULL && resolve_pegs(options, disks, run, error) &&
           resolve_ends(options, run, error);
}

bool run_resize(Run *run, int disks, HanoiError *error)
{
    run->puzzle.disks = disks;
    return puzzle_set_towers(&run->puzzle, run->from, run->to, error);
}

HanoiTrace *run_record(const Run *run, HanoiError *error)
{
    Task task = {.puzzle = &run->puzzle, .from = run->from, .to = run->to, .aux = 0};
    while (task.aux == task.from || task.aux == task.to)
        task.aux++;
    HanoiRecorder *recorder = recorder_new(&run->puzzle, run->solver->listing, true);
    run->solver->solve(recorder, &task);
    return hanoi_recorder_finish(recorder, error);
}

bool run_set_ends(Run *run, HanoiPeg from, HanoiPeg to)
{
    if (!puzzle_set_towers(&run->puzzle, from, to, NULL))
        return false;
    run->from = from;
    run->to = to;
    return true;
}

bool run_equal(const Run *a, const Run *b)
{
    return a->solver == b->solver && puzzle_equal(&a->puzzle, &b->puzzle);
}
