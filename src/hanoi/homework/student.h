/* The one row that stands for all that a student handed in. */
#ifndef HANOI_HOMEWORK_STUDENT_H
#define HANOI_HOMEWORK_STUDENT_H

#include "hanoi/check/check.h"

/* Leaves only that row. There is at least one. */
void keep_row_that_counts(TextPool *pool, GArray *rows);

#endif
