/* Judges what one run printed. */
#ifndef HANOI_CHECK_RUNNING_OUTPUT_H
#define HANOI_CHECK_RUNNING_OUTPUT_H

#include "hanoi/check/requirement.h"
#include "hanoi/check/running/test_result.h"
#include "hanoi/movelist/list.h"

/* One judge sees all the runs of a program that are given their size in the same way. The first
 * run settles the wording for the others, and if it is right, the start and the goal. */
typedef struct {
    TextPool *pool;
    TestSetup setup;
    Requirement requirement;
    bool is_given_size; /* if not, the program has a size of its own */

    bool has_seen_run;
    MoveList *first_list; /* NULL if the first run printed none */
    Row first_row;
} OutputJudge;

void output_judge_clear(OutputJudge *judge);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OutputJudge, output_judge_clear)

/* The result has its disks and its end already. This fills in the outcome, the row and the quote,
 * and corrects the disks if the moves show how many there were. */
void judge_output(OutputJudge *judge, const char *output, TestResult *result);

/* For output that was cut off: whether its moves so far are legal, and for a large tower. */
bool is_start_of_long_solution(const OutputJudge *judge, const char *output);

#endif
