/* Chooses the sizes to run a program for, runs them, and stops at the first that shows a fault. */
#include "hanoi/check/running/series.h"

#include <string.h>

#include "files/decode.h"
#include "hanoi/check/running/output.h"
#include "hanoi/check/running/printed.h"

enum { LAST_SMALL_SIZE = 5, MOST_OUTPUT_KEPT = 1 << 14 };

typedef struct {
    Build *build;
    const Input *input;
    OutputJudge *judge;
} Series;

static char *decode_output(const GString *bytes)
{
    const char *encoding = NULL;
    char *text = decode_bytes("", bytes, NULL, &encoding, NULL);
    if (text != NULL)
        return text;
    return g_utf8_make_valid(bytes->str, (gssize)bytes->len);
}

static TestResult run_once(const Series *series, int disks)
{
    TextPool *pool = series->judge->pool;
    const Input *input = series->input;
    TestResult result = {
        .outcome = TEST_BAD_END,
        .disks = disks,
        .input = input_to_type(pool, input, disks),
        .quote = "",
        .was_given_size = input->sets_size,
    };

    const char *argument = input_to_pass(pool, input, disks);
    g_autoptr(GString) bytes = build_run(series->build, result.input, argument, &result.end);
    g_autofree char *output = decode_output(bytes);
    size_t kept = strnlen(output, MOST_OUTPUT_KEPT);
    result.output = pool_keep(pool, g_utf8_make_valid(output, (gssize)kept));

    switch (result.end.kind) {
    case ENDED_WELL:
        judge_output(series->judge, output, &result);
        break;

    case ENDED_WANTING_INPUT:
        /* A program that has done its work may well ask for more. */
        judge_output(series->judge, output, &result);

        /* But one move, where more are due, is likelier to be its prompt. */
        if (result.row.moves == 0 || (result.row.moves == 1 && result.outcome == TEST_OTHER_SIZE))
            result.outcome = TEST_BAD_END;
        break;

    case ENDED_OUT_OF_ROOM:
        /* It may only have a size of its own that is too large to print. */
        if (!input->sets_size && is_start_of_long_solution(series->judge, output))
            end_as_untested(&result.end, SAY(pool, MSG_RAN_TOO_LARGE));
        break;

    default:
        break;
    }
    return result;
}

static bool is_small_enough(Requirement *requirement, int disks)
{
    if (disks < 1 || disks > MOST_DISKS_RUN)
        return false;
    return requirement_best_at(requirement, disks) <= MOST_MOVES_RUN;
}

/* Whether the number of moves, right or wrong, shows that it understood the size. */
static bool has_taken_size(const Series *series, const TestResult *result, int disks)
{
    if (disks <= 1 || disks > HANOI_MAX_DISKS)
        return false;

    /* A solver that ignores a special rule makes the usual 2^n - 1 moves. */
    Count moves = result->row.moves;
    Count usual = ((Count)1 << disks) - 1;
    return moves == usual || moves == requirement_best_at(&series->judge->requirement, disks);
}

/* A program may insist on 2 disks or more, and a marker may or may not mind. */
static bool is_refusal(const TestResult *result)
{
    const End *end = &result->end;
    if (result->outcome == TEST_NO_LIST)
        return end->status != 0 || printed_refusal(result->output);
    if (result->outcome != TEST_BAD_END)
        return false;

    bool fails_assertion = end->kind == ENDED_CRASHED && strstr(end->message, "Assert") != NULL;
    return end->kind == ENDED_WANTING_INPUT || fails_assertion;
}

/* A run that ends at a limit is too slow to repeat, and one that ignores its size tells no more. */
static bool is_worth_repeating(const TestResult *first)
{
    if (first->outcome == TEST_BAD_END)
        return end_is_crash(&first->end);
    return first->outcome != TEST_OTHER_SIZE;
}

/* The small sizes, and any larger one at which reading says that the program fails. */
static bool is_to_be_run(OutputJudge *judge, int disks)
{
    if (disks <= LAST_SMALL_SIZE)
        return true;
    return disks == judge->setup.suspect_size && is_small_enough(&judge->requirement, disks);
}

static TestResult run_small_sizes(const Series *series)
{
    TestResult first = run_once(series, FIRST_SIZE_RUN);
    first.sizes_run = disk_bit(FIRST_SIZE_RUN);
    if (!is_worth_repeating(&first))
        return first;

    bool first_is_right = first.outcome == TEST_RIGHT_MOVES;
    SizeSet sizes_run = first.sizes_run;
    int refused_size = 0;
    TestResult last = first;

    for (int disks = 1; disks <= MOST_DISKS_RUN; disks++) {
        if (!is_to_be_run(series->judge, disks))
            continue;

        TestResult next = first;
        if (disks != FIRST_SIZE_RUN)
            next = run_once(series, disks);
        if (first_is_right && disks < FIRST_SIZE_RUN && is_refusal(&next)) {
            refused_size = disks;
            continue;
        }

        /* It prints a list at other sizes, so at this one it makes no moves. */
        if (first_is_right && next.outcome == TEST_NO_LIST)
            next.outcome = TEST_WRONG_MOVES;

        last = next;
        sizes_run |= disk_bit(disks);
        if (test_shows_fault(&last))
            break;
    }

    last.sizes_run = sizes_run;
    last.refused_size = refused_size;
    last.took_size = has_taken_size(series, &first, FIRST_SIZE_RUN);
    return last;
}

/* disks is 0 for a size of the program's own that is not known. */
static TestResult run_one_size(const Series *series, int disks)
{
    TestResult result = run_once(series, disks);
    if (result.disks == 0)
        result.disks = result.row.disks;

    if (result.disks <= HANOI_MAX_DISKS)
        result.sizes_run = disk_bit(result.disks);
    result.took_size = has_taken_size(series, &result, result.disks);
    return result;
}

TestResult run_series(TextPool *pool, const Requirement *requirement, const TestSetup *setup,
                      Build *build, const Input *input)
{
    g_auto(OutputJudge) judge = {
        .pool = pool,
        .setup = *setup,
        .requirement = *requirement,
        .is_given_size = input->sets_size,
    };
    if (input->from != NULL && input->to != NULL) {
        judge.requirement.options.value[RUN_FROM] = input->from;
        judge.requirement.options.value[RUN_TO] = input->to;
    }

    Series series = {build, input, &judge};
    int required_size = requirement_size(requirement);
    TestResult result;
    if (!input->sets_size)
        result = run_one_size(&series, setup->own_size);
    else if (is_small_enough(&judge.requirement, required_size))
        result = run_one_size(&series, required_size);
    else
        result = run_small_sizes(&series);

    /* Later runs were held to the first, so only the first shows what was assumed. */
    bool was_read_as_list = result.row.from != NULL;
    if (judge.first_list != NULL && was_read_as_list) {
        result.row.assumes_from = judge.first_row.assumes_from;
        result.row.assumes_to = judge.first_row.assumes_to;
        result.row.reading = judge.first_row.reading;
    }
    return result;
}
