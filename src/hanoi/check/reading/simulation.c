/* Tries a program at rising sizes until one fails, and notes what is met on the way. */
#include "hanoi/check/reading/simulation.h"

#include "messages/error.h"

/* A move in a list takes some tens of bytes, so a billion of them fill any student's computer. */
#define MOST_KEPT_MOVES ((Count)1000000000)

static HanoiPeg find_given_peg(const Puzzle *puzzle, const char *name)
{
    return name != NULL ? puzzle_find_peg(puzzle, name) : HANOI_NO_PEG;
}

/* Sets the program on the required puzzle. */
static bool set_run(const Requirement *requirement, Program *program, Simulation *simulation,
                    HanoiError *error)
{
    Run *run = &simulation->run;
    RunOptions options = requirement->options;
    options.program = program;
    if (run_options_have_position(&options))
        return run_resolve_any_size(&options, run, error);

    /* --from and --to count only where the program has pegs of those names. */
    options.value[RUN_FROM] = NULL;
    options.value[RUN_TO] = NULL;
    if (!run_resolve_any_size(&options, run, error))
        return false;

    HanoiPeg from = find_given_peg(&run->puzzle, requirement->options.value[RUN_FROM]);
    simulation->assumes_from = from == HANOI_NO_PEG;
    if (!simulation->assumes_from)
        run->from = from;

    HanoiPeg to = find_given_peg(&run->puzzle, requirement->options.value[RUN_TO]);
    simulation->assumes_to = to == HANOI_NO_PEG || to == run->from;
    if (!simulation->assumes_to)
        run->to = to;
    if (run->to == run->from)
        run->to = (run->from + 1) % run->puzzle.pegs;

    return puzzle_set_towers(&run->puzzle, run->from, run->to, error);
}

/* Where no goal was required, the tower may end on any peg but its start. */
static void accept_any_goal(Simulation *simulation, const Ending *ending)
{
    Run *run = &simulation->run;
    HanoiPeg reached = board_peg_of(&ending->board, tower_of(run->puzzle.disks));
    bool is_other_peg = reached != HANOI_NO_PEG && reached != run->from && reached != run->to;
    if (ending->fault != FAULT_NONE || !is_other_peg)
        return;

    if (simulation->strays_at == 0) {
        simulation->strays_at = run->puzzle.disks;
        simulation->stray_peg = reached;
    }
    run->to = reached;
    puzzle_set_towers(&run->puzzle, run->from, run->to, NULL);
}

static void judge_ending(Requirement *requirement, Simulation *simulation, const Ending *ending)
{
    const Run *run = &simulation->run;
    if (simulation->assumes_to)
        accept_any_goal(simulation, ending);

    simulation->moves = ending->moves;
    simulation->best = requirement_best(requirement, run);
    bool has_excess = simulation->moves > simulation->best;
    if (ending->is_endless)
        simulation->kind = VERDICT_ENDLESS;
    else
        simulation->kind = verdict_of(&run->puzzle, ending->fault, &ending->board, has_excess);

    const Outline *outline = program_outline(run->program);
    bool overflows = outline->counter != NULL && ending->moves >> outline->counter_bits != 0;
    bool outgrows_memory = outline->gathers_moves && ending->moves > MOST_KEPT_MOVES;

    int disks = run->puzzle.disks;
    if (simulation->wastes_at == 0 && simulation->kind == VERDICT_SOLVED)
        simulation->wastes_at = disks;
    if (simulation->overflows_at == 0 && overflows)
        simulation->overflows_at = disks;
    if (simulation->outgrows_memory_at == 0 && outgrows_memory)
        simulation->outgrows_memory_at = disks;
}

/* Whether it ends without a move at every size. */
static bool never_moves(Run run)
{
    for (int disks = 1; disks <= HANOI_MAX_DISKS; disks++) {
        if (!run_resize(&run, disks))
            break;

        Ending ending = {0};
        if (!program_try(run.program, &run.puzzle, &ending, NULL))
            return false;
        if (ending.moves > 0 || ending.is_endless)
            return false;
    }
    return true;
}

bool simulate(Requirement *requirement, Program *program, Simulation *simulation,
              ReaderError *failure)
{
    HanoiError *error = failure != NULL ? &failure->error : NULL;
    *simulation = (Simulation){.kind = VERDICT_OPTIMAL};
    if (!set_run(requirement, program, simulation, error))
        return false;

    const Run asked = simulation->run;
    int smallest = requirement->knows_size ? asked.puzzle.disks : 1;
    int largest = requirement->knows_size ? asked.puzzle.disks : HANOI_MAX_DISKS;

    for (int disks = smallest; disks <= largest && verdict_passes(simulation->kind); disks++) {
        Run run = asked;
        run_resize(&run, disks);
        Ending ending;
        if (!program_try(program, &run.puzzle, &ending, failure))
            return false;

        if (ending.moves == COUNT_MAX) {
            if (disks == smallest)
                return FAIL(error, MSG_TOO_MANY_STEPS);
            simulation->is_cut_short = true;
            break;
        }

        simulation->run = run;
        judge_ending(requirement, simulation, &ending);
    }

    /* That was the verdict on the last size. These two depend on the others as well. */
    if (simulation->kind == VERDICT_OPTIMAL && simulation->wastes_at > 0)
        simulation->kind = VERDICT_SOLVED;
    if (simulation->kind == VERDICT_UNFINISHED && simulation->moves == 0 && never_moves(asked))
        simulation->kind = VERDICT_NO_MOVES;
    return true;
}

static bool is_mended(Program *candidate, void *requirement)
{
    Simulation simulation;
    if (!simulate(requirement, candidate, &simulation, NULL))
        return false;

    return simulation.kind == VERDICT_OPTIMAL && simulation.strays_at == 0 &&
           !simulation.is_cut_short;
}

char *simulation_mend(const Requirement *requirement, const Simulation *simulation)
{
    /* A mend must be right for every size, even if only one was asked about. */
    Requirement of_every_size = *requirement;
    of_every_size.knows_size = run_options_have_position(&requirement->options);

    return program_mend(simulation->run.program, is_mended, &of_every_size);
}
