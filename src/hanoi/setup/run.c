/* Changing a run, and recording it. */
#include "hanoi/setup/run.h"

#include "hanoi/setup/unreadable.h"

/* A whole tower grows or shrinks to the new size. Any other pile only loses its large disks. */
static DiskSet resize_pile(DiskSet pile, int old_disks, int new_disks)
{
    if (pile == tower_of(old_disks))
        return tower_of(new_disks);
    return pile & tower_of(new_disks);
}

bool run_resize(Run *run, int disks)
{
    Puzzle *puzzle = &run->puzzle;
    if (disks > puzzle->disks && !puzzle_is_towers(puzzle))
        return false;

    for (HanoiPeg peg = 0; peg < puzzle->pegs; peg++) {
        puzzle->start.on[peg] = resize_pile(puzzle->start.on[peg], puzzle->disks, disks);
        puzzle->goal.on[peg] = resize_pile(puzzle->goal.on[peg], puzzle->disks, disks);
    }
    puzzle->disks = disks;
    return true;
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
    /* A program makes its own first call. */
    if (from == to || run->program != NULL)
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

static Trace *record_program(const Run *run, HanoiError *error)
{
    ReaderError cause = {.error.language = error != NULL ? error->language : HANOI_ENGLISH};
    Trace *trace = program_record(run->program, &run->puzzle, &cause);
    if (trace == NULL)
        fail_unreadable(&cause, run->code, error);
    return trace;
}

Trace *run_record(const Run *run, HanoiError *error)
{
    if (run->program != NULL)
        return record_program(run, error);

    HanoiPeg first_spare = 0;
    while (first_spare == run->from || first_spare == run->to)
        first_spare++;
    Task task = {.puzzle = &run->puzzle, .from = run->from, .to = run->to, .aux = first_spare};

    HanoiRecorder *recorder = recording_new(&run->puzzle, run->solver->listing, true);
    run->solver->solve(recorder, &task);
    return hanoi_recorder_finish(recorder, error);
}
