/* The one row that stands for all that a student handed in. */
#ifndef HANDIN_STUDENT_H
#define HANDIN_STUDENT_H

#include "check/report.h"

/* Leaves only that row. There is at least one. */
void keep_row_that_counts(Voice *voice, GArray *rows);

#endif
