/* The factorial: one call, whose result is multiplied on the way back. */
#include <inttypes.h>

#include "examples/support.h"

static const char listing[] = /* 1 */ "long factorial(int n)\n"
                                      /* 2 */ "{\n"
                                      /* 3 */ "    if (n <= 1)\n"
                                      /* 4 */ "        return 1;\n"
                                      /* 5 */ "    return n * factorial(n - 1);\n"
                                      /* 6 */ "}\n";

static const Function function = {"factorial", {"n"}, .parameter_count = 1, .line = 1};

enum { LARGEST = 20 }; /* the next factorial would not fit in a long */

static int64_t factorial(Recorder *recorder, int line, int64_t n)
{
    g_autofree char *n_text = example_show_number(n);
    if (!recorder_enter(recorder, line, &(Frame){&function, .arguments = {n_text}}))
        return example_shared_number(recorder);

    if (n <= 1)
        return example_return_number(recorder, 4, 1);

    int64_t smaller = factorial(recorder, 5, n - 1);
    return example_return_number(recorder, 5, n * smaller);
}

static bool run(Recorder *recorder, const ExampleCall *call, HanoiError *error)
{
    int64_t n = 0;
    if (!example_read_size(call, LARGEST, &n, error))
        return false;

    factorial(recorder, 0, n);
    return true;
}

static char *vary(const ExampleCall *call, Random *random)
{
    int64_t n = example_draw_near(random, example_number(call, 0), 2, 3);
    return g_strdup_printf("factorial(%" PRId64 ")", n);
}

const Example factorial_example = {
    .name = "factorial",
    .usual_call = "factorial(4)",
    .summary = MSG_EXAMPLE_FACTORIAL,
    .listing = listing,
    .function = &function,
    .run = run,
    .vary = vary,
};
