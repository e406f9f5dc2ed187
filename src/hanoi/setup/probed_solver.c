/* Learns a solver from one sample run, and runs it for other sizes: by its input, or by a call. */
#include "hanoi/setup/probed_solver.h"

#include <string.h>

#include "hanoi/setup/inputs.h"
#include "hanoi/setup/with_pegs.h"
#include "lang/syntax/literal.h"
#include "messages/error.h"

/* The fewest disks with which each peg is seen in each role. */
enum { SAMPLE_DISKS = 3 };

struct ProbedSolver {
    Runnable *runnable;
    TextPool *pool;
    Input input;

    Trace *first_run; /* with that input, and any call that the user gave */
    Trace *sample;    /* the same run, or a larger one if that is too small to learn from */
    RunMoves sample_moves;
    PegRoles roles;
    Roles first_call;
};

void probed_solver_free(ProbedSolver *solver)
{
    run_moves_clear(&solver->sample_moves);
    g_clear_pointer(&solver->sample, trace_free);
    g_clear_pointer(&solver->first_run, trace_free);
    pool_free(solver->pool);
    g_free(solver);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ProbedSolver, probed_solver_free)

/* ---- Running it ---- */

static Trace *run_with(const ProbedSolver *solver, const char *call, int disks, HanoiError *error)
{
    const char *typed = input_to_type(solver->pool, &solver->input, disks);
    return runnable_record(solver->runnable, call, typed, error);
}

/* The first call, with another number for one parameter. NULL unless its arguments are literals. */
static const char *first_call_with(const ProbedSolver *solver, int parameter, int number)
{
    TextPool *pool = solver->pool;
    const Frame *frame = solver->first_run->root->frame;
    g_autoptr(GPtrArray) arguments = g_ptr_array_new();
    for (int i = 0; i < frame->function->parameter_count; i++) {
        const char *argument = frame->arguments[i];
        if (i == parameter)
            argument = pool_printf(pool, "%d", number);
        if (argument == NULL || strstr(argument, "...") != NULL)
            return NULL;
        strings_add(arguments, argument);
    }

    const char *call =
        CONCAT(pool, frame->function->name, "(", pool_join(pool, ", ", arguments), ")");
    g_autoptr(LiteralCall) parsed = literal_call_parse(call, NULL);
    return parsed != NULL ? call : NULL;
}

/* Whether it is a run of the same function as the first, for this many disks. */
static bool is_run_of_size(const ProbedSolver *solver, const Trace *run, int disks)
{
    const Function *expected = solver->first_run->root->frame->function;
    const Function *function = run->root->frame->function;
    if (strcmp(function->name, expected->name) != 0 ||
        function->parameter_count != expected->parameter_count)
        return false;

    int size = 0;
    return frame_integer(run->root->frame, solver->roles.size_parameter, &size) && size == disks;
}

static Trace *run_for_size(const ProbedSolver *solver, int disks, HanoiError *error)
{
    int own_size = solver->first_call.disks;
    if (disks == own_size)
        return trace_share(solver->first_run);

    /* Its own way is the truer one, since it may set other things up for that size. */
    if (solver->input.sets_size) {
        g_autoptr(Trace) run = run_with(solver, NULL, disks, NULL);
        if (run != NULL && is_run_of_size(solver, run, disks))
            return g_steal_pointer(&run);
    }

    const char *call = first_call_with(solver, solver->roles.size_parameter, disks);
    if (call != NULL) {
        g_autoptr(Trace) run = run_with(solver, call, disks, NULL);
        bool has_crashed = run != NULL && run->runaway == RUNAWAY_CRASH;
        if (run != NULL && !has_crashed && is_run_of_size(solver, run, disks))
            return g_steal_pointer(&run);
    }

    FAIL(error, MSG_PROBED_ONLY_OWN_SIZE, NUMBER("disks", disks), NUMBER("own", own_size));
    return NULL;
}

/* ---- Learning it ---- */

/* Takes over the sample. */
static bool learn_from(ProbedSolver *solver, Trace *sample, HanoiError *error)
{
    run_moves_clear(&solver->sample_moves);
    g_clear_pointer(&solver->sample, trace_free);
    solver->sample = sample;
    solver->sample_moves = run_moves_read(sample, NULL);
    return peg_roles_learn(solver->pool, sample, &solver->sample_moves, &solver->roles, error);
}

/* One disk or two show too little. Any argument that is so small may be the size. */
static bool learn_from_larger_run(ProbedSolver *solver)
{
    const Frame *first = solver->first_run->root->frame;
    bool prints_no_move = solver->sample_moves.moves->len == 0;
    if (first->function->parameter_count < MIN_PEGS || prints_no_move)
        return false;

    for (int i = 0; i < first->function->parameter_count; i++) {
        int number = 0;
        if (!frame_integer(first, i, &number) || number < 1 || number >= SAMPLE_DISKS)
            continue;

        const char *call = first_call_with(solver, i, SAMPLE_DISKS);
        Trace *larger = call != NULL ? run_with(solver, call, SAMPLE_DISKS, NULL) : NULL;
        if (larger != NULL && learn_from(solver, larger, NULL) && solver->roles.size_parameter == i)
            return true;
    }
    return false;
}

static bool learn_from_call(ProbedSolver *solver, const char *call, HanoiError *error)
{
    solver->first_run = run_with(solver, call, SAMPLE_DISKS, error);
    if (solver->first_run == NULL)
        return false;
    if (!learn_from(solver, trace_share(solver->first_run), error) &&
        !learn_from_larger_run(solver))
        return false;

    const Frame *first = solver->first_run->root->frame;
    if (!peg_roles_of_frame(&solver->roles, first, &solver->first_call))
        return FAIL(error, MSG_PROBED_NO_PEGS, TYPED("function", first->function->name));
    return true;
}

static ProbedSolver *learn(Runnable *runnable, const char *call, Input input, HanoiError *error)
{
    ProbedSolver *solver = g_new0(ProbedSolver, 1);
    solver->runnable = runnable;
    solver->pool = pool_new((TextOptions){0});
    solver->input = input;
    solver->input.text = pool_keep(solver->pool, g_strdup(input.text != NULL ? input.text : ""));

    if (!learn_from_call(solver, call, error)) {
        probed_solver_free(solver);
        return NULL;
    }
    return solver;
}

ProbedSolver *probed_solver_as_given(Runnable *runnable, const char *call, const char *input,
                                     HanoiError *error)
{
    return learn(runnable, call, (Input){.text = input}, error);
}

ProbedSolver *probed_solver_of_any_size(Runnable *runnable, const char *input, HanoiError *error)
{
    static const char *const pegs[PEG_ROLES] = {
        [HANOI_FROM] = "A", [HANOI_AUX] = "B", [HANOI_TO] = "C"};
    g_autoptr(TextPool) pool = pool_new((TextOptions){0});
    g_auto(InputGuesses) guesses = guess_inputs(pool, runnable_sources(runnable), input, pegs);

    /* A probe passes nothing on the command line. There is always a guess that does without. */
    const Input *guess = &g_array_index(guesses.inputs, Input, 0);
    while (guess->argument != NULL)
        guess++;
    return learn(runnable, NULL, *guess, error);
}

/* ---- Using it ---- */

Outline probed_solver_outline(const ProbedSolver *solver)
{
    Outline outline = {.pegs = MIN_PEGS,
                       .from = solver->first_call.peg[HANOI_FROM],
                       .to = solver->first_call.peg[HANOI_TO],
                       .own_size = solver->input.sets_size ? 0 : solver->first_call.disks};
    for (HanoiPeg peg = 0; peg < MIN_PEGS; peg++)
        outline.names[peg] = solver->roles.names[peg];
    return outline;
}

/* Of a run that passed a limit: the most disks of any call that it finished before. */
static int largest_size_finished(const ProbedSolver *solver, const Trace *run)
{
    int largest = 0;
    for (int id = 0; id < trace_node_count(run); id++) {
        const Node *node = trace_node(run, id);
        int size = 0;
        if (!node->is_cut && frame_integer(node->frame, solver->roles.size_parameter, &size))
            largest = MAX(largest, size);
    }
    return largest;
}

Trace *probed_solver_record(ProbedSolver *solver, const Puzzle *puzzle, HanoiError *error)
{
    g_autoptr(Trace) run = run_for_size(solver, puzzle->disks, error);
    if (run == NULL)
        return NULL;

    int largest = run->runaway == RUNAWAY_TOO_LONG ? largest_size_finished(solver, run) : 0;
    if (largest > 0) {
        FAIL(error, MSG_PROBED_TOO_LARGE, NUMBER("disks", puzzle->disks),
             NUMBER("largest", largest));
        return NULL;
    }

    g_auto(RunMoves) printed = run_moves_read(run, solver->sample_moves.list);
    return trace_with_pegs(run, &printed, &solver->roles, puzzle, error);
}
