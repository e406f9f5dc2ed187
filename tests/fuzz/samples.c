/* The table of sample runs. */
#include "samples.h"

static const RunOptions sample_options[] = {
    {.value = {[RUN_DISKS] = "3"}},
    {.value = {[RUN_DISKS] = "3", [RUN_PEGS] = "左,中,右", [RUN_CODE_LANG] = "python"}},
    {.value = {[RUN_DISKS] = "4", [RUN_PEGS] = "1,2,3,4", [RUN_SOLVER] = "frame-stewart"}},
    {.value = {[RUN_CALL] = "fib(4)"}},
    {.value = {[RUN_CALL] = "merge_sort([5, 2, 4])"}},
    {.value = {[RUN_CALL] = "permutations(\"ab\")"}},
};

enum { SAMPLE_COUNT = G_N_ELEMENTS(sample_options) };

const Sample *input_sample(const Input *input)
{
    static Sample samples[SAMPLE_COUNT];
    guint index = input_number(input, "sample", SAMPLE_COUNT);
    Sample *sample = &samples[index];
    if (sample->trace != NULL)
        return sample;

    HanoiError error = {0};
    if (run_resolve(&sample_options[index], &sample->run, &error))
        sample->trace = run_record(&sample->run, &error);
    g_assert_cmpstr(error.message, ==, "");
    return sample;
}
