/* Times work too quick to see from outside. Prints a name and a figure on each line. */
#include <math.h>
#include <stdlib.h>

#include "control/stepper/breakpoint.h"
#include "hanoi/setup/run.h"

static double now(void)
{
    return (double)g_get_monotonic_time() / G_USEC_PER_SEC;
}

static Trace *record(const char *solver, const char *disks)
{
    Run run;
    run_resolve(&(RunOptions){.value = {[RUN_SOLVER] = solver, [RUN_DISKS] = disks}}, &run, NULL);
    return run_record(&run, NULL);
}

static double time_seek(const char *disks)
{
    enum { SEEKS = 200000 };
    static Count steps[SEEKS];
    g_autoptr(Trace) trace = record("classic", disks);
    g_autoptr(Cursor) cursor = cursor_new(trace);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < SEEKS; i++) {
        for (int word = 0; word < 4; word++)
            steps[i] = steps[i] << 32 | g_rand_int(random);
        steps[i] %= trace->root->total[UNIT_STEPS];
    }
    double start = now();
    for (int i = 0; i < SEEKS; i++)
        cursor_seek(cursor, UNIT_STEPS, steps[i]);
    return (now() - start) / SEEKS;
}

enum { REPEATS = 20 };

static double time_recording(const char *solver)
{
    double start = now();
    for (int i = 0; i < REPEATS; i++)
        trace_free(record(solver, "64"));
    return (now() - start) / REPEATS;
}

static double time_search(const Trace *trace, const char *condition, Count from,
                          Direction direction)
{
    Breakpoint breakpoint;
    if (!breakpoint_parse(trace, condition, &breakpoint, NULL))
        abort();
    double start = now();
    for (int i = 0; i < REPEATS; i++)
        breakpoint_search(trace, &breakpoint, from, direction);
    return (now() - start) / REPEATS;
}

/* Near hits, far hits and misses, from both ends and the middle, against recording the run. */
static double slowest_search(const char *solver)
{
    static const char *const conditions[] = {
        "disk=1",   "disk=64",           "base",         "n=63 from=B",
        "n=99",     "from=A to=A",       "depth=64 n=2", "depth=63 from=A to=A",
        "base n=5", "disk=1 from=A to=A"};
    g_autoptr(Trace) trace = record(solver, "64");
    Count steps = trace->root->total[UNIT_STEPS];
    double slowest = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(conditions); i++)
        for (unsigned third = 0; third <= 3; third++)
            for (int direction = BACKWARD; direction <= FORWARD; direction += 2)
                slowest =
                    fmax(slowest, time_search(trace, conditions[i], steps / 3 * third, direction));
    return slowest / time_recording(solver);
}

int main(void)
{
    double slowest = 0;
    for (const Solver *const *solver = solvers; *solver != NULL; solver++)
        slowest = fmax(slowest, slowest_search((*solver)->name));
    printf("search %g\n", slowest);
    printf("seek-8 %g\n", time_seek("8"));
    printf("seek-64 %g\n", time_seek("64"));
    return 0;
}
