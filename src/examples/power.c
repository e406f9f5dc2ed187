/* A power by repeated squaring: each call halves the exponent. */
#include <inttypes.h>
#include <limits.h>

#include "examples/support.h"
#include "messages/error.h"

static const char listing[] = /* 1 */ "long power(long x, int n)\n"
                                      /* 2 */ "{\n"
                                      /* 3 */ "    if (n == 0)\n"
                                      /* 4 */ "        return 1;\n"
                                      /* 5 */ "    long half = power(x, n / 2);\n"
                                      /* 6 */ "    if (n % 2 == 0)\n"
                                      /* 7 */ "        return half * half;\n"
                                      /* 8 */ "    return half * half * x;\n"
                                      /* 9 */ "}\n";

static const Function function = {"power", {"x", "n"}, .parameter_count = 2, .line = 1};

static int64_t power(Recorder *recorder, int line, int64_t x, int64_t n)
{
    g_autofree char *x_text = example_show_number(x);
    g_autofree char *n_text = example_show_number(n);
    if (!recorder_enter(recorder, line, &(Frame){&function, .arguments = {x_text, n_text}}))
        return example_shared_number(recorder);

    if (n == 0)
        return example_return_number(recorder, 4, 1);

    int64_t half = power(recorder, 5, x, n / 2);
    if (n % 2 == 0)
        return example_return_number(recorder, 7, half * half);
    return example_return_number(recorder, 8, half * half * x);
}

/* If the result fits in a long, so do the smaller powers on the way to it. */
static bool result_fits(int64_t x, int64_t n)
{
    if (x >= -1 && x <= 1)
        return true;

    int64_t result = 1;
    for (int64_t i = 0; i < n; i++)
        if (__builtin_mul_overflow(result, x, &result))
            return false;
    return true;
}

static bool run(Recorder *recorder, const ExampleCall *call, HanoiError *error)
{
    int64_t x = 0;
    int64_t n = 0;
    if (!example_read_number(call, 0, INT64_MIN, INT64_MAX, &x, error) ||
        !example_read_number(call, 1, 0, INT_MAX, &n, error))
        return false;
    if (!result_fits(x, n))
        return FAIL(error, MSG_EXAMPLE_POWER_OVERFLOWS, TEXT("x", call->values[0]->text),
                    TEXT("n", call->values[1]->text));

    power(recorder, 0, x, n);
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
    .listing = listing,
    .function = &function,
    .run = run,
    .vary = vary,
};
