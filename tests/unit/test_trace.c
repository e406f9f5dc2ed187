/* The trace on its own, with Fibonacci. The Makefile links no code of the puzzle into this test. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <inttypes.h>

#include "trace/cursor.h"
#include "trace/recorder.h"
#include "trace/search.h"

enum { LARGEST = 90, TEXT_SIZE = 24 };

static const Function fib_function = {.name = "fib", .parameters = {"n"}, .parameter_count = 1};

/* By a loop, and so not by the recursion under test. */
static Count fibonacci(int n)
{
    Count current = 0;
    Count next = 1;
    for (int i = 0; i < n; i++) {
        Count sum = current + next;
        current = next;
        next = sum;
    }
    return current;
}

static Count calls_of_fib(int n)
{
    return 2 * fibonacci(n + 1) - 1;
}

static uint64_t fib(Recorder *recorder, int line, int n, uint64_t results[])
{
    char text[TEXT_SIZE];
    g_snprintf(text, sizeof text, "%d", n);
    if (!recorder_enter(recorder, line, &(Frame){&fib_function, {text}}))
        return results[n];

    results[n] = (uint64_t)n;
    if (n > 1) {
        uint64_t first = fib(recorder, 3, n - 1, results);
        results[n] = first + fib(recorder, 4, n - 2, results);
    }

    g_snprintf(text, sizeof text, "%" PRIu64, results[n]);
    recorder_leave(recorder, 5, text);
    return results[n];
}

static Trace *record_fib(int n, bool shares_calls)
{
    uint64_t results[LARGEST + 1] = {0};
    Recorder *recorder = recorder_new(NULL, shares_calls);
    fib(recorder, 0, n, results);
    return recorder_finish(recorder, NULL);
}

static const char *result_at(Step step)
{
    g_assert(step.event != NULL);
    return step.event->callee->result;
}

static int argument_of(const Frame *frame)
{
    return (int)g_ascii_strtoll(frame->arguments[0], NULL, 10);
}

static void test_fib_90_is_91_calls(void **state G_GNUC_UNUSED)
{
    g_autoptr(Trace) trace = record_fib(LARGEST, true);

    assert_int_equal(trace_node_count(trace), LARGEST + 1);
    assert_int_equal(trace->root->depth, LARGEST);
    assert_string_equal(trace->root->result, "2880067194370816120");
    assert_true(trace->root->total[UNIT_CALLS] == calls_of_fib(LARGEST));
    assert_true(trace->root->total[UNIT_STEPS] == 2 * calls_of_fib(LARGEST));
}

/* Calls are numbered as they start, so arithmetic alone says which are running at any of them. */
static void assert_stack_at_call(const Cursor *cursor, Count call)
{
    int n = LARGEST;
    int depth = 1;
    for (Count number = 1; number < call; depth++) {
        assert_int_equal(argument_of(level_frame(&cursor->levels[depth])), n);
        assert_true(cursor->levels[depth].call == number);

        bool is_in_first_call = call <= number + calls_of_fib(n - 1);
        number += is_in_first_call ? 1 : 1 + calls_of_fib(n - 1);
        n -= is_in_first_call ? 1 : 2;
    }
    assert_int_equal(cursor->depth, depth);
    assert_int_equal(argument_of(cursor_frame(cursor)), n);
}

static void test_any_call_of_fib_90_is_reached(void **state G_GNUC_UNUSED)
{
    g_autoptr(Trace) trace = record_fib(LARGEST, true);
    g_autoptr(Cursor) cursor = cursor_new(trace);
    g_autoptr(GRand) random = g_rand_new_with_seed(90);

    for (int i = 0; i < 1000; i++) {
        Count call = (Count)g_rand_int(random) << 32;
        call = (call | g_rand_int(random)) % calls_of_fib(LARGEST) + 1;
        assert_true(cursor_seek(cursor, UNIT_CALLS, call));
        assert_stack_at_call(cursor, call);

        int n = argument_of(cursor_frame(cursor));
        cursor_finish_call(cursor);
        Step step = cursor_step(cursor);
        assert_int_equal(step.kind, STEP_RETURN);
        assert_true(step.call == call);
        assert_int_equal(g_ascii_strtoull(result_at(step), NULL, 10), fibonacci(n));
    }
    assert_false(cursor_seek(cursor, UNIT_CALLS, calls_of_fib(LARGEST) + 1));
}

static void test_sharing_changes_no_step(void **state G_GNUC_UNUSED)
{
    g_autoptr(Trace) shared = record_fib(9, true);
    g_autoptr(Trace) whole = record_fib(9, false);
    g_autoptr(Cursor) seeker = cursor_new(shared);
    g_autoptr(Cursor) walker = cursor_new(whole);
    assert_int_equal(trace_node_count(whole), calls_of_fib(9));

    while (cursor_forward(walker)) {
        assert_true(cursor_seek(seeker, UNIT_STEPS, walker->done[UNIT_STEPS]));
        Step sought = cursor_step(seeker);
        Step walked = cursor_step(walker);
        assert_int_equal(sought.kind, walked.kind);
        assert_int_equal(sought.depth, walked.depth);
        assert_true(sought.call == walked.call);
        assert_string_equal(result_at(sought), result_at(walked));
    }
    assert_true(cursor_at_end(seeker));
}

static bool calls_fib_88(const void *context G_GNUC_UNUSED, const Node *owner G_GNUC_UNUSED,
                         const Event *event)
{
    return argument_of(event->callee->frame) == 88;
}

static void test_a_breakpoint_is_found_far_away(void **state G_GNUC_UNUSED)
{
    g_autoptr(Trace) trace = record_fib(LARGEST, true);
    Condition condition = {.test = calls_fib_88, .depth = AT_ANY_DEPTH};

    /* fib(88) is the third call, and is made again once all of fib(89) has returned. */
    Count again = 1 + 2 * calls_of_fib(89) + 1;
    assert_true(trace_search(trace, condition, 0, FORWARD) == 3);
    assert_true(trace_search(trace, condition, 3, FORWARD) == again);
    assert_true(trace_search(trace, condition, again, FORWARD) == NO_HIT);
    assert_true(trace_search(trace, condition, again, BACKWARD) == 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_fib_90_is_91_calls),
        cmocka_unit_test(test_any_call_of_fib_90_is_reached),
        cmocka_unit_test(test_sharing_changes_no_step),
        cmocka_unit_test(test_a_breakpoint_is_found_far_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
