/* Euclid's algorithm: the last call finds the result, and the others only pass it back. */
#include <inttypes.h>

#include "examples/support.h"

static int64_t gcd(const Tracing *tracing, const char *mark, int64_t a, int64_t b)
{
    g_autofree char *a_text = example_show_number(a);
    g_autofree char *b_text = example_show_number(b);
    if (!tracing_enter(tracing, mark, a_text, b_text))
        return example_shared_number(tracing);

    if (b == 0)
        return example_return_number(tracing, "base", a);

    int64_t divisor = gcd(tracing, "recurse", b, a % b);
    return example_return_number(tracing, "recurse", divisor);
}

static bool run(const Tracing *tracing, const ExampleCall *call, HanoiError *error)
{
    int64_t a = 0;
    int64_t b = 0;
    if (!example_read_number(call, 0, 0, example_most(call), &a, error) ||
        !example_read_number(call, 1, 0, example_most(call), &b, error))
        return false;

    gcd(tracing, FROM_OUTSIDE, a, b);
    return true;
}

static int64_t common_divisor(int64_t a, int64_t b)
{
    return b == 0 ? a : common_divisor(b, a % b);
}

/* Neither another common divisor nor adding b to a changes the number of calls. */
static char *vary(const ExampleCall *call, Random *random)
{
    int64_t a = example_number(call, 0);
    int64_t b = example_number(call, 1);
    int64_t divisor = MAX(common_divisor(a, b), 1);
    int64_t other_divisor = example_draw_near(random, divisor, 4, 2);

    /* A Count is wide enough for a number that turns out too large for the call. */
    Count other_a = (Count)(a / divisor) * (Count)other_divisor;
    Count other_b = (Count)(b / divisor) * (Count)other_divisor;
    if (a > b)
        other_a += other_b * random_below(random, 3);

    if (other_a <= INT64_MAX && other_b <= INT64_MAX) {
        a = (int64_t)other_a;
        b = (int64_t)other_b;
    }
    return g_strdup_printf("gcd(%" PRId64 ", %" PRId64 ")", a, b);
}

const Example gcd_example = {
    .name = "gcd",
    .usual_call = "gcd(48, 18)",
    .summary = MSG_EXAMPLE_GCD,
    .run = run,
    .vary = vary,
};
