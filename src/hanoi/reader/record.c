/* Whole runs of a program that has been read, and when their calls may be shared. */
#include "hanoi/reader/play.h"
#include "hanoi/reader/program.h"
#include "hanoi/reader/settle.h"

enum {
    UNSHARED_DISKS = 7, /* up to here, a program that asks about its stacks shares no call */
    SPARE_STEPS = MAX_RUN_STEPS / 4,
    SHORT_FILE_LINES = 30,
};

static Problem over_budget(const Program *program)
{
    return (Problem){MSG_CODE_OVER_BUDGET, program->root.solver->function};
}

static bool ends_as_a_tower(const Ending *ending, const Puzzle *puzzle)
{
    return ending->fault == FAULT_NONE && !board_equal(&ending->board, &puzzle->start) &&
           board_peg_of(&ending->board, tower_of(puzzle->disks)) != HANOI_NO_PEG;
}

/* A run is called wrong only if it cannot be read as right. */
static Problem play_and_judge(Program *program, HanoiRecorder *recorder, const Puzzle *puzzle,
                              Ending *ending)
{
    const Syntax *unclear = NULL;
    Problem problem = play_program(program, recorder, puzzle, &unclear);
    if (is_problem(problem))
        return problem;
    if (!recording_find_ending(recorder, puzzle, ending))
        return over_budget(program);
    if (ending->is_endless || ends_as_a_tower(ending, puzzle))
        return NO_PROBLEM;

    if (unclear != NULL)
        return (Problem){MSG_CODE_UNCLEAR_MOVE, unclear};
    return check_other_readings(program);
}

/* ---- Sharing calls ---- */

static bool solves_small_puzzle(Program *program, bool shares_calls, Ending *ending)
{
    Puzzle puzzle = {.disks = UNSHARED_DISKS, .pegs = program->outline.pegs};
    puzzle.start.on[program->outline.from] = tower_of(UNSHARED_DISKS);

    HanoiRecorder *recorder = recording_new(&puzzle, NULL, shares_calls);
    Problem problem = play_and_judge(program, recorder, &puzzle, ending);
    recording_free(recorder);
    return !is_problem(problem) && ends_as_a_tower(ending, &puzzle);
}

/* Questions about the stacks have few possible answers, and a small run meets them all. So if that
 * run is the same shared and unshared, the answers do not change what a call does. */
static bool shares_soundly(Program *program)
{
    Ending unshared = {0};
    Ending shared = {0};
    if (!solves_small_puzzle(program, false, &unshared))
        return false;
    if (!solves_small_puzzle(program, true, &shared))
        return false;
    return shared.moves == unshared.moves;
}

static bool may_share_calls(Program *program, const Puzzle *puzzle)
{
    if (!program->machine->findings.asks_about_stacks)
        return true;
    if (puzzle->disks <= UNSHARED_DISKS)
        return false;

    if (program->shares_soundly == MAYBE)
        program->shares_soundly = truth_from(shares_soundly(program));
    return program->shares_soundly == YES;
}

/* A call that reads the whole size, or the stacks, may be met only in a large run. That run may
 * have shared what it should not, and is made again. */
static bool must_run_again(const Findings *before, const Findings *after)
{
    return (after->asks_about_stacks && !before->asks_about_stacks) ||
           (after->reads_whole_size && !before->reads_whole_size);
}

/* ---- A trace ---- */

/* Long files are mostly about other things, so a sheet prints only the solver. */
static void choose_excerpt(const UserSolver *solver, Trace *trace)
{
    if (trace->listing_lines <= SHORT_FILE_LINES)
        return;

    trace->first_line = solver->function->line;
    trace->last_line = MIN(solver->last_line, trace->listing_lines);
}

Trace *program_record(Program *program, const Puzzle *puzzle, ReaderError *error)
{
    Machine *machine = program->machine;
    Findings before = machine->findings;
    machine->budget.steps_left = MAX_RUN_STEPS;

    bool shares_calls = may_share_calls(program, puzzle);
    HanoiRecorder *recorder = recording_new(puzzle, program->tree->text, shares_calls);
    Ending ending = {0};
    Problem problem = play_and_judge(program, recorder, puzzle, &ending);
    if (is_problem(problem)) {
        recording_free(recorder);
        report_problem(program->tree, problem, error);
        return NULL;
    }
    if (must_run_again(&before, &machine->findings)) {
        recording_free(recorder);
        return program_record(program, puzzle, error);
    }

    Trace *trace = hanoi_recorder_finish(recorder, error != NULL ? &error->error : NULL);
    if (trace != NULL)
        choose_excerpt(program->root.solver, trace);
    return trace;
}

/* ---- Only the ending ---- */

static Problem try_size(Program *program, const Puzzle *puzzle, Ending *ending)
{
    Machine *machine = program->machine;
    Findings before = machine->findings;

    /* All the sizes share one budget. */
    machine->budget.steps_left = MAX_RUN_STEPS - machine->budget.steps;
    if (machine->whole_size.is_hidden)
        machine->budget.steps_left += SPARE_STEPS;

    bool shares_calls = may_share_calls(program, puzzle);
    if (program->kept_recording == NULL)
        program->kept_recording = recording_new(puzzle, NULL, shares_calls);
    Problem problem = play_and_judge(program, program->kept_recording, puzzle, ending);

    if (!is_problem(problem) && must_run_again(&before, &machine->findings)) {
        g_clear_pointer(&program->kept_recording, recording_free);
        return try_size(program, puzzle, ending);
    }

    bool suits_other_sizes = shares_calls && !machine->findings.reads_whole_size &&
                             !is_problem(problem) && ending->fault == FAULT_NONE;
    if (!suits_other_sizes)
        g_clear_pointer(&program->kept_recording, recording_free);
    return problem;
}

/* A picture of the pegs after each move is new work at every size, and can use up the budget. We
 * then go on with the whole size unknown, which can show that a run is right, but no more. */
bool program_try(Program *program, const Puzzle *puzzle, Ending *ending, ReaderError *error)
{
    Machine *machine = program->machine;
    WholeSize *whole_size = &machine->whole_size;

    Problem problem = try_size(program, puzzle, ending);
    if (problem.message == MSG_CODE_OVER_BUDGET && machine->findings.reads_whole_size &&
        !whole_size->is_hidden) {
        whole_size->is_hidden = true;
        machine->findings.reads_whole_size = false;
        problem = try_size(program, puzzle, ending);
    }

    if (whole_size->is_hidden && (is_problem(problem) || !ends_as_a_tower(ending, puzzle)))
        problem = over_budget(program);
    if (is_problem(problem))
        return report_problem(program->tree, problem, error);
    return true;
}
