#include "check.h"

Trace *record_solver(const char *solver, int disks)
{
    g_autofree char *number = g_strdup_printf("%d", disks);
    RunOptions options = {.value = {[RUN_SOLVER] = solver, [RUN_DISKS] = number}};
    Run run;
    assert_true(run_resolve(&options, &run, NULL));
    Trace *trace = run_record(&run, NULL);
    assert_non_null(trace);
    return trace;
}

Count random_count(GRand *random, Count most)
{
    Count bits = 0;
    for (int i = 0; i < 4; i++)
        bits = bits << 32 | g_rand_int(random);
    return bits % (most + 1);
}
