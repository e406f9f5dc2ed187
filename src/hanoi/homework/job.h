/* Does one job of the plan: marks a file, a program, an archive, or all of one student's work. */
#ifndef HANOI_HOMEWORK_JOB_H
#define HANOI_HOMEWORK_JOB_H

#include "hanoi/homework/marker.h"
#include "hanoi/homework/plan.h"

/* The rows are left in the job's entries. Their strings belong to the marker's pool. */
void job_do(Marker *marker, const Job *job);

/* Copies the strings of those rows into a pool that will outlive the marker's. */
void job_keep_rows(const Job *job, TextPool *pool);

#endif
