/* Fibonacci numbers: two calls, whose work overlaps. */
#include <inttypes.h>

#include "examples/example.h"
#include "messages/error.h"

static const char listing[] = /* 1 */ "long fib(int n)\n"
                                      /* 2 */ "{\n"
                                      /* 3 */ "    if (n < 2)\n"
                                      /* 4 */ "        return n;\n"
                                      /* 5 */ "    return fib(n - 1) + fib(n - 2);\n"
                                      /* 6 */ "}\n";

static const Function function = {"fib", {"n"}, .parameter_count = 1, .line = 1};

enum { LARGEST = 92 }; /* the next would not fit in a long */

static int64_t fib(Recorder *recorder, int line, int64_t n)
{
    g_autofree char *argument = g_strdup_printf("%" PRId64, n);
    if (!recorder_enter(recorder, line, &(Frame){&function, .arguments = {argument}}))
        return g_ascii_strtoll(recorder_shared_result(recorder), NULL, 10);

    int64_t result = n;
    if (n >= 2) {
        result = fib(recorder, 5, n - 1);
        result += fib(recorder, 5, n - 2);
    }

    g_autofree char *text = g_strdup_printf("%" PRId64, result);
    recorder_leave(recorder, n < 2 ? 4 : 5, text);
    return result;
}

static bool run(Recorder *recorder, const LiteralCall *call, HanoiError *error)
{
    gint64 n = -1;
    if (call->arguments->len == 1)
        literal_to_integer(literal_at(call->arguments, 0), &n);
    if (n < 0 || n > LARGEST)
        return FAIL(error, MSG_EXAMPLE_FIB_ARGUMENTS, NUMBER("limit", LARGEST));

    fib(recorder, 0, n);
    return true;
}

const Example fib_example = {"fib", "fib(5)", MSG_EXAMPLE_FIB, listing, run};
