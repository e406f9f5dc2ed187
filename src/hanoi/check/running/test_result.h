/*
 * What a program is seen to do when it is really built and run.
 *
 * A test is all the runs of one program. harness.c makes the program runnable, tester.c builds it
 * and tries the likely inputs, series.c runs it for each size, and output.c judges each run.
 */
#ifndef HANOI_CHECK_RUNNING_TEST_RESULT_H
#define HANOI_CHECK_RUNNING_TEST_RESULT_H

#include "hanoi/check/row.h"
#include "lang/run/ending.h"

/* The most disks that are worth running, and the moves that they need under the usual rules. */
enum { MOST_DISKS_RUN = 12, MOST_MOVES_RUN = 4095 };

/* What is known before the test, where that changes how the program is run or judged. */
typedef struct {
    /* From reading it. */
    const Run *right_run; /* of the program, if reading finds it right; or NULL */
    int suspect_size;     /* at which reading says that it fails; or 0 */
    int own_size;         /* the constant in its first call; or 0 */
    bool uses_clock;      /* so a number that it prints may be a time */

    /* From the harness. */
    bool has_caller;   /* of ours, which reads the size and nothing else */
    bool passes_lists; /* and prints them at the end */
    bool was_resized;  /* so a total that it works out by itself is for another size */
} TestSetup;

typedef enum {
    /* These show no fault. */
    TEST_RIGHT_MOVES,
    TEST_EXPECTED_PEGS, /* its wording was not understood, but names the pegs as reading expects */
    TEST_NO_LIST,       /* it ends well, but what it prints is no list of moves */
    TEST_AMBIGUOUS,     /* its moves are right or wrong, as their wording is read */

    /* These do. */
    TEST_WRONG_MOVES,
    TEST_WRONG_PILES, /* it shows only the pegs at the end, and they are wrong */
    TEST_OTHER_SIZE,  /* its moves are right for another number of disks than it was given */
    TEST_FALSE_TOTAL,
    TEST_BAD_END, /* which may also be that it could not be run */
} TestOutcome;

/* Its strings belong to the pool. */
typedef struct {
    /* Of the smallest run that fails, or else of the largest. */
    TestOutcome outcome;
    int disks; /* 0 if the program has a size of its own, which we could not tell */
    End end;
    const char *input;  /* what was typed */
    const char *output; /* its start, as UTF-8 */
    const char *quote;  /* the line of that which shows the fault, or else the last; or empty */
    Row row;            /* the verdict on its moves; all zeros if it printed none */

    /* Of all the runs. */
    const char *toolchain;
    SizeSet sizes_run;
    int refused_size; /* the largest that it turned down as too small; or 0 */
    bool was_given_size;
    bool took_size;    /* its first run printed as many moves as that size needs */
    bool doubts_input; /* a failure may be due to what we typed */
} TestResult;

static inline bool test_shows_fault(const TestResult *result)
{
    return result->outcome > TEST_AMBIGUOUS;
}

static inline bool test_shows_right_moves(const TestResult *result)
{
    TestOutcome outcome = result->outcome;
    return outcome == TEST_RIGHT_MOVES || outcome == TEST_EXPECTED_PEGS ||
           outcome == TEST_FALSE_TOTAL;
}

#endif
