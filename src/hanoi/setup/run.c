/* Changing a run, and recording it. */
#include "hanoi/setup/run.h"

#include "examples/example.h"
#include "explain/calls.h"
#include "hanoi/setup/unreadable.h"
#include "listings/language.h"
#include "messages/error.h"
#include "trace/repeats.h"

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
    if (!run_has_pegs(run))
        return false;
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
    if (from == to || run_has_own_solver(run) || !run_has_pegs(run))
        return false;

    run->puzzle.start = with_ends(run, &run->puzzle.start, from, to);
    run->puzzle.goal = with_ends(run, &run->puzzle.goal, from, to);
    run->from = from;
    run->to = to;
    return true;
}

bool run_equal(const Run *a, const Run *b)
{
    if (a->code_language != b->code_language)
        return false;
    if (!run_has_pegs(a) && !run_has_pegs(b))
        return a->runnable == b->runnable && a->keeps_results == b->keeps_results &&
               g_strcmp0(a->call, b->call) == 0 && g_strcmp0(a->input, b->input) == 0;

    return a->solver == b->solver && a->program == b->program && a->probed == b->probed &&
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

static Trace *keep_results(const Trace *trace, HanoiError *error)
{
    static const Message why_not[] = {
        [RESULTS_NONE] = MSG_MEMO_NEEDS_RESULTS,
        [RESULTS_WITH_PRINT] = MSG_MEMO_WOULD_LOSE_OUTPUT,
        [RESULTS_DIFFER] = MSG_MEMO_RESULTS_DIFFER,
        [RESULTS_UNFINISHED] = MSG_MEMO_NEEDS_AN_END,
    };
    const Node *example = NULL;
    Keeping keeping = trace_keeping(trace, &example);
    if (keeping == RESULTS_CAN_BE_KEPT)
        return trace_with_results_kept(trace);

    g_autoptr(TextPool) pool = pool_new((TextOptions){0});
    FAIL(error, why_not[keeping], TYPED("call", call_text(pool, example->frame)));
    return NULL;
}

static Trace *record_without_pegs(const Run *run, HanoiError *error)
{
    g_autoptr(Trace) trace = NULL;
    if (run->runnable != NULL)
        trace = runnable_record(run->runnable, run->call, run->input, error);
    else
        trace = example_record(run->call, run->code_language, error);

    if (trace != NULL && run->keeps_results)
        return keep_results(trace, error);
    return g_steal_pointer(&trace);
}

static Trace *record_built_in_solver(const Run *run, HanoiError *error)
{
    HanoiPeg first_spare = 0;
    while (first_spare == run->from || first_spare == run->to)
        first_spare++;

    g_autoptr(MarkedListing) listing = marked_listing_new(run->solver->listing, run->code_language);
    Task task = {.puzzle = &run->puzzle,
                 .from = run->from,
                 .to = run->to,
                 .aux = first_spare,
                 .listing = listing,
                 .recorder = recording_new(&run->puzzle, listing_text(listing), true)};
    run->solver->solve(&task);
    return hanoi_recorder_finish(task.recorder, error);
}

static Trace *record(const Run *run, HanoiError *error)
{
    if (!run_has_pegs(run))
        return record_without_pegs(run, error);
    if (run->program != NULL)
        return record_program(run, error);
    if (run->probed != NULL)
        return probed_solver_record(run->probed, &run->puzzle, error);
    return record_built_in_solver(run, error);
}

Trace *run_record(const Run *run, HanoiError *error)
{
    Trace *trace = record(run, error);
    if (trace != NULL)
        trace->language = code_language_name(run->code_language);
    return trace;
}
