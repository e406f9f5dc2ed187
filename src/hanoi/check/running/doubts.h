/* Programs that pass, and yet may not be what the assignment asked for. */
#ifndef HANOI_CHECK_RUNNING_DOUBTS_H
#define HANOI_CHECK_RUNNING_DOUBTS_H

#include "hanoi/check/running/harness.h"

/* For the row of a whole program that passes. Its verdict stays. */
void flag_doubtful_pass(TextPool *pool, const Requirement *requirement, const Sources *sources,
                        const Test *test, Row *row);

#endif
