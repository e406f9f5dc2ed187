/* Times work too quick to see from outside. Prints a name and seconds on each line. */
#include "run/run.h"

static double now(void)
{
    return (double)g_get_monotonic_time() / G_USEC_PER_SEC;
}

static HanoiTrace *record(const char *solver, const char *disks)
{
    Run run;
    run_resolve(&(RunOptions){.value = {[RUN_SOLVER] = solver, [RUN_DISKS] = disks}}, &run, NULL);
    return run_record(&run, NULL);
}

static double time_seek(const char *disks)
{
    enum { SEEKS = 200000 };
    static Count steps[SEEKS];
    g_autoptr(HanoiTrace) trace = record("classic", disks);
    g_autoptr(HanoiCursor) cursor = hanoi_cursor_new(trace);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < SEEKS; i++) {
        for (int word = 0; word < 4; word++)
            steps[i] = steps[i] << 32 | g_rand_int(random);
        steps[i] %= trace->root->total[HANOI_STEPS];
    }
    double start = now();
    for (int i = 0; i < SEEKS; i++)
        cursor_seek(cursor, HANOI_STEPS, steps[i]);
    return (now() - start) / SEEKS;
}

int main(void)
{
    printf("seek-8 %g\n", time_seek("8"));
    printf("seek-64 %g\n", time_seek("64"));
    return 0;
}
