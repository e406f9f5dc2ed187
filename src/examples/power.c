/* A power by repeated squaring: each call halves the exponent. */
#include <inttypes.h>
#include <limits.h>

#include "examples/support.h"
#include "messages/error.h"

static int64_t power(const Tracing *tracing, const char *mark, int64_t x, int64_t n)
{
    g_autofree char *x_text = example_show_number(x);
    g_autofree char *n_text = example_show_number(n);
    if (!tracing_enter(tracing, mark, x_text, n_text))
        return example_shared_number(tracing);

    if (n == 0)
        return example_return_number(tracing, "base", 1);

    int64_t half = power(tracing, "recurse", x, n / 2);
    if (n % 2 == 0)
        return example_return_number(tracing, "even", half * half);
    return example_return_number(tracing, "odd", half * half * x);
}

/* If the result fits, so do the smaller powers on the way to it. */
static bool result_fits(const ExampleCall *call, int64_t x, int64_t n)
{
    if (x >= -1 && x <= 1)
        return true;

    int64_t result = 1;
    for (int64_t i = 0; i < n; i++)
        if (__builtin_mul_overflow(result, x, &result))
            return false;
    return result >= example_least(call) && result <= example_most(call);
}

static bool run(const Tracing *tracing, const ExampleCall *call, HanoiError *error)
{
    int64_t x = 0;
    int64_t n = 0;
    if (!example_read_number(call, 0, example_least(call), example_most(call), &x, error) ||
        !example_read_number(call, 1, 0, INT_MAX, &n, error))
        return false;

    Message too_large =
        example_has_long(call) ? MSG_EXAMPLE_POWER_OVERFLOWS : MSG_EXAMPLE_POWER_TOO_LARGE;
    if (!result_fits(call, x, n))
        return FAIL(error, too_large, TEXT("x", call->values[0]->text),
                    TEXT("n", call->values[1]->text));

    power(tracing, FROM_OUTSIDE, x, n);
    return true;
}

static char *vary(const ExampleCall *call, Random *random)
{
    int64_t x = example_draw_near(random, example_number(call, 0), 1, 2);
    int64_t n = example_draw_near(random, example_number(call, 1), 2, 1);
    return g_strdup_printf("power(%" PRId64 ", %" PRId64 ")", x, n);
}

const Example power_example = {
    .name = "power",
    .usual_call = "power(2, 10)",
    .summary = MSG_EXAMPLE_POWER,
    .run = run,
    .vary = vary,
};
