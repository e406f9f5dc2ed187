/* Euclid's algorithm: the last call finds the result, and the others only pass it back. */
#include <inttypes.h>

#include "examples/support.h"

static const char listing[] = /* 1 */ "long gcd(long a, long b)\n"
                                      /* 2 */ "{\n"
                                      /* 3 */ "    if (b == 0)\n"
                                      /* 4 */ "        return a;\n"
                                      /* 5 */ "    return gcd(b, a % b);\n"
                                      /* 6 */ "}\n";

static const Function function = {"gcd", {"a", "b"}, .parameter_count = 2, .line = 1};

static int64_t gcd(Recorder *recorder, int line, int64_t a, int64_t b)
{
    g_autofree char *a_text = example_show_number(a);
    g_autofree char *b_text = example_show_number(b);
    if (!recorder_enter(recorder, line, &(Frame){&function, .arguments = {a_text, b_text}}))
        return example_shared_number(recorder);

    if (b == 0)
        return example_return_number(recorder, 4, a);

    int64_t divisor = gcd(recorder, 5, b, a % b);
    return example_return_number(recorder, 5, divisor);
}

static bool run(Recorder *recorder, const ExampleCall *call, HanoiError *error)
{
    int64_t a = 0;
    int64_t b = 0;
    if (!example_read_number(call, 0, 0, INT64_MAX, &a, error) ||
        !example_read_number(call, 1, 0, INT64_MAX, &b, error))
        return false;

    gcd(recorder, 0, a, b);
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
    .listing = listing,
    .function = &function,
    .run = run,
    .vary = vary,
};
