/* Fibonacci numbers: two calls, whose work overlaps. */
#include <inttypes.h>

#include "examples/support.h"

/* The next Fibonacci number would not fit in a long, or be exact in JavaScript. */
static const SizeLimit largest = {.in_long = 92, .in_double = 78};

static int64_t fib(const Tracing *tracing, const char *mark, int64_t n)
{
    g_autofree char *n_text = example_show_number(n);
    if (!tracing_enter(tracing, mark, n_text, NULL))
        return example_shared_number(tracing);

    if (n < 2)
        return example_return_number(tracing, "base", n);

    int64_t first = fib(tracing, "recurse", n - 1);
    int64_t second = fib(tracing, "recurse", n - 2);
    return example_return_number(tracing, "recurse", first + second);
}

static bool run(const Tracing *tracing, const ExampleCall *call, HanoiError *error)
{
    int64_t n = 0;
    if (!example_read_size(call, largest, &n, error))
        return false;

    fib(tracing, FROM_OUTSIDE, n);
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
    .run = run,
    .vary = vary,
};
