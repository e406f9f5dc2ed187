/* Fibonacci numbers: two calls, whose work overlaps. */
#include <inttypes.h>

#include "examples/support.h"

static const char listing[] = /* 1 */ "long fib(int n)\n"
                                      /* 2 */ "{\n"
                                      /* 3 */ "    if (n < 2)\n"
                                      /* 4 */ "        return n;\n"
                                      /* 5 */ "    return fib(n - 1) + fib(n - 2);\n"
                                      /* 6 */ "}\n";

static const Function function = {"fib", {"n"}, .parameter_count = 1, .line = 1};

enum { LARGEST = 92 }; /* the next Fibonacci number would not fit in a long */

static int64_t fib(Recorder *recorder, int line, int64_t n)
{
    g_autofree char *n_text = example_show_number(n);
    if (!recorder_enter(recorder, line, &(Frame){&function, .arguments = {n_text}}))
        return example_shared_number(recorder);

    if (n < 2)
        return example_return_number(recorder, 4, n);

    int64_t first = fib(recorder, 5, n - 1);
    int64_t second = fib(recorder, 5, n - 2);
    return example_return_number(recorder, 5, first + second);
}

static bool run(Recorder *recorder, const ExampleCall *call, HanoiError *error)
{
    int64_t n = 0;
    if (!example_read_size(call, LARGEST, &n, error))
        return false;

    fib(recorder, 0, n);
    return true;
}

static char *vary(const ExampleCall *call, Random *random)
{
    int64_t n = example_draw_near(random, example_number(call, 0), 1, 3);
    return g_strdup_printf("fib(%" PRId64 ")", n);
}

const Example fib_example = {
    .name = "fib",
    .usual_call = "fib(5)",
    .summary = MSG_EXAMPLE_FIB,
    .listing = listing,
    .function = &function,
    .run = run,
    .vary = vary,
};
