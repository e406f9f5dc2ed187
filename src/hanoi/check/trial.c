#include "hanoi/check/trial.h"

#include "messages/error.h"

/* A move in a list takes some tens of bytes, so a billion of them fill any student's computer. */
#define MOST_KEPT_MOVES ((Count)1000000000)

/* --from and --to count only where the program has pegs of those names. */
static bool set_run(const Requirement *requirement, Program *program, Trial *trial,
                    HanoiError *error)
{
    RunOptions options = requirement->options;
    const char *const *given = requirement->options.value;
    Run *run = &trial->run;
    options.program = program;
    if (run_options_have_position(&options))
        return run_resolve_any_size(&options, run, error);
    options.value[RUN_FROM] = options.value[RUN_TO] = NULL;
    if (!run_resolve_any_size(&options, run, error))
        return false;
    HanoiPeg from = given[RUN_FROM] ? puzzle_find_peg(&run->puzzle, given[RUN_FROM]) : HANOI_NO_PEG;
    HanoiPeg to = given[RUN_TO] ? puzzle_find_peg(&run->puzzle, given[RUN_TO]) : HANOI_NO_PEG;
    trial->assumes_from = from == HANOI_NO_PEG;
    run->from = trial->assumes_from ? run->from : from;
    trial->assumes_to = to == HANOI_NO_PEG || to == run->from;
    run->to = trial->assumes_to ? run->to : to;
    if (run->to == run->from)
        run->to = (run->from + 1) % run->puzzle.pegs;
    return puzzle_set_towers(&run->puzzle, run->from, run->to, error);
}

static void note_first(int *size, bool happens, int disks)
{
    *size = *size == 0 && happens ? disks : *size;
}

/* Any goal is accepted, unless one was required. */
static void accept_goal(Trial *trial, const Ending *ending)
{
    Run *run = &trial->run;
    HanoiPeg reached = board_peg_of(&ending->board, tower_of(run->puzzle.disks));
    if (!trial->assumes_to || ending->fault != FAULT_NONE || reached == HANOI_NO_PEG ||
        reached == run->from || reached == run->to)
        return;
    trial->stray_peg = trial->strays_at == 0 ? reached : trial->stray_peg;
    note_first(&trial->strays_at, true, run->puzzle.disks);
    run->to = reached;
    puzzle_set_towers(&run->puzzle, run->from, run->to, NULL);
}

static void judge_ending(Requirement *requirement, Trial *trial, const Ending *ending)
{
    const Outline *outline = program_outline(trial->run.program);
    int disks = trial->run.puzzle.disks;
    accept_goal(trial, ending);
    trial->moves = ending->moves;
    trial->best = requirement_best(requirement, &trial->run);
    trial->kind = ending->is_endless ? VERDICT_ENDLESS
                                     : verdict_of(&trial->run.puzzle, ending->fault, &ending->board,
                                                  ending->moves > trial->best);
    note_first(&trial->wastes_at, trial->kind == VERDICT_SOLVED, disks);
    note_first(&trial->overflows_at,
               outline->counter && ending->moves >> outline->counter_bits != 0, disks);
    note_first(&trial->outgrows_memory_at,
               outline->gathers_moves && ending->moves > MOST_KEPT_MOVES, disks);
}

static bool never_moves(Run run)
{
    Ending ending = {0};
    for (int disks = 1; disks <= HANOI_MAX_DISKS && run_resize(&run, disks); disks++)
        if (!program_try(run.program, &run.puzzle, &ending, NULL) || ending.moves > 0 ||
            ending.is_endless)
            return false;
    return true;
}

bool trial_hold(Requirement *requirement, Program *program, Trial *trial, ReaderError *obstacle)
{
    *trial = (Trial){0};
    if (!set_run(requirement, program, trial, obstacle != NULL ? &obstacle->error : NULL))
        return false;
    const Run asked = trial->run;
    int last = requirement->knows_size ? asked.puzzle.disks : HANOI_MAX_DISKS;
    int first = requirement->knows_size ? last : 1;
    for (int disks = first; disks <= last && trial->kind <= VERDICT_SOLVED; disks++) {
        Run run = asked;
        Ending ending;
        run_resize(&run, disks);
        if (!program_try(program, &run.puzzle, &ending, obstacle))
            return false;
        trial->is_cut_short = ending.moves == COUNT_MAX;
        if (trial->is_cut_short && disks == first)
            return FAIL(obstacle != NULL ? &obstacle->error : NULL, MSG_TOO_MANY_STEPS);
        if (trial->is_cut_short)
            break;
        trial->run = run;
        judge_ending(requirement, trial, &ending);
    }
    if (trial->kind == VERDICT_OPTIMAL && trial->wastes_at > 0)
        trial->kind = VERDICT_SOLVED;
    if (trial->kind == VERDICT_UNFINISHED && trial->moves == 0 && never_moves(asked))
        trial->kind = VERDICT_NO_MOVES;
    return true;
}

static bool passes(Program *candidate, void *context)
{
    Trial trial;
    return trial_hold(context, candidate, &trial, NULL) && trial.kind == VERDICT_OPTIMAL &&
           trial.strays_at == 0 && !trial.is_cut_short;
}

/* A mend must be right for every size, even if only one was asked about. */
char *trial_mend(const Requirement *requirement, const Trial *trial)
{
    Requirement of_every_size = *requirement;
    of_every_size.knows_size = run_options_have_position(&requirement->options);
    return program_mend(trial->run.program, passes, &of_every_size);
}
