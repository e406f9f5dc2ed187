/* The factorial: one call, whose result is multiplied on the way back. */
#include <inttypes.h>

#include "examples/support.h"

/* The next factorial would not fit in a long, or be exact in JavaScript. */
static const SizeLimit largest = {.in_long = 20, .in_double = 18};

static int64_t factorial(const Tracing *tracing, const char *mark, int64_t n)
{
    g_autofree char *n_text = example_show_number(n);
    if (!tracing_enter(tracing, mark, n_text, NULL))
        return example_shared_number(tracing);

    if (n <= 1)
        return example_return_number(tracing, "base", 1);

    int64_t smaller = factorial(tracing, "recurse", n - 1);
    return example_return_number(tracing, "recurse", n * smaller);
}

static bool run(const Tracing *tracing, const ExampleCall *call, HanoiError *error)
{
    int64_t n = 0;
    if (!example_read_size(call, largest, &n, error))
        return false;

    factorial(tracing, FROM_OUTSIDE, n);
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
    .run = run,
    .vary = vary,
};
