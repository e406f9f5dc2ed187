/* Tries the likeliest input first, and the others only if that may be why the program failed. */
#include "hanoi/check/running/tester.h"

#include "hanoi/check/running/printed.h"
#include "hanoi/check/running/series.h"

enum { MOST_TIMEOUTS = 2 };

static const Input *guess_at(const InputGuesses *guesses, guint index)
{
    return &g_array_index(guesses->inputs, Input, index);
}

static bool end_may_be_due_to_input(const End *end, const InputGuesses *guesses)
{
    if (end->kind == ENDED_UNTESTED || end->kind == ENDED_UNBUILT || end->is_about_a_name)
        return false;
    if (end->kind == ENDED_WANTING_INPUT || !guesses->is_certain)
        return true;

    bool never_ends = end->kind == ENDED_OUT_OF_ROOM || end->kind == ENDED_OUT_OF_TIME;
    return never_ends && guesses->may_ask_more;
}

/* Whether the first guess may have gone as it did because of what was typed. */
static bool may_be_due_to_input(const TestResult *result, const InputGuesses *guesses)
{
    if (test_shows_right_moves(result) || result->outcome == TEST_AMBIGUOUS)
        return false;
    if (result->outcome == TEST_BAD_END)
        return end_may_be_due_to_input(&result->end, guesses);
    if (result->outcome == TEST_OTHER_SIZE)
        return guess_at(guesses, 0)->is_blind;
    if (result->outcome == TEST_WRONG_MOVES && result->took_size)
        return guesses->may_want_pegs;

    bool prints_no_list = result->outcome == TEST_NO_LIST && result->was_given_size;
    if (prints_no_list && printed_refusal(result->quote))
        return true;
    return !guesses->is_certain;
}

/* How many of the guesses to try, the first included. */
static guint guesses_to_try(const TestResult *first, const InputGuesses *guesses)
{
    if (first->doubts_input)
        return guesses->inputs->len;

    /* A program that ignores its argument may have a size of its own, which is the next guess. */
    bool was_passed_argument = guess_at(guesses, 0)->argument != NULL;
    return was_passed_argument && !test_shows_right_moves(first) ? 2 : 1;
}

static bool is_better(const TestResult *other, const TestResult *first)
{
    /* If its own size is right, but not the sizes that it is given, it does take them. */
    bool takes_sizes = first->outcome == TEST_WRONG_MOVES && first->disks != FIRST_SIZE_RUN;
    if (takes_sizes && !other->was_given_size)
        return false;
    if (test_shows_right_moves(other))
        return true;

    bool prints_something = other->outcome == TEST_NO_LIST && *other->output != '\0';
    return prints_something && first->end.kind == ENDED_WANTING_INPUT;
}

static TestResult try_guesses(TextPool *pool, const Requirement *requirement,
                              const TestSetup *setup, Build *build, const InputGuesses *guesses)
{
    const Input *first_input = guess_at(guesses, 0);
    TestResult first = run_series(pool, requirement, setup, build, first_input);
    first.doubts_input = may_be_due_to_input(&first, guesses);

    /* Once it has understood us, a blind guess could only hide its fault. */
    bool has_understood = first.row.moves > 0 && first_input->sets_size && !first_input->is_blind;
    guint count = guesses_to_try(&first, guesses);
    int timeouts = first.end.kind == ENDED_OUT_OF_TIME ? 1 : 0;

    for (guint i = 1; i < count && timeouts < MOST_TIMEOUTS; i++) {
        const Input *input = guess_at(guesses, i);
        if (input->is_blind && has_understood)
            continue;

        TestResult other = run_series(pool, requirement, setup, build, input);
        if (is_better(&other, &first))
            return other;
        if (other.end.kind == ENDED_OUT_OF_TIME)
            timeouts++;
    }
    return first;
}

TestResult build_and_test(TextPool *pool, const Requirement *requirement, const Sources *sources,
                          const TestSetup *setup)
{
    TestResult result = {
        .outcome = TEST_BAD_END, .input = "", .output = "", .quote = "", .toolchain = ""};
    g_autoptr(Build) build = build_new(requirement->host, sources, pool, &result.end);
    if (build == NULL)
        return result;

    if (setup->has_caller) {
        const Input size_alone = {.text = "{n}\n", .sets_size = true};
        result = run_series(pool, requirement, setup, build, &size_alone);
    } else {
        const char *pegs[PEG_ROLES];
        requirement_peg_names(requirement, pegs);
        g_auto(InputGuesses) guesses = guess_inputs(pool, sources, requirement->input, pegs);
        result = try_guesses(pool, requirement, setup, build, &guesses);
    }

    result.toolchain = build_toolchain(build);
    return result;
}
