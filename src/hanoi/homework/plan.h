/*
 * Divides what was handed in into jobs that can be marked side by side. Source files share a job,
 * and so may become one program, only where they seem to be one student's.
 */
#ifndef HANOI_HOMEWORK_PLAN_H
#define HANOI_HOMEWORK_PLAN_H

#include "hanoi/homework/entry.h"

typedef enum {
    JOB_FILE,    /* any but an archive or a source file */
    JOB_SOURCES, /* source files that may need each other */
    JOB_ARCHIVE, /* one that is not opened yet */
    JOB_STUDENT, /* an entry that gets one row, whatever it holds */
} JobKind;

typedef struct {
    JobKind kind;
    DirEntry *entry;    /* for JOB_SOURCES, the folder that their paths start from */
    GPtrArray *sources; /* of DirEntry; otherwise NULL */
} Job;

/* An array of Job. */
GArray *jobs_new(void);

/* Adds the jobs for a file, or for all that is in a folder or an opened archive. */
void plan_entry(DirEntry *entry, GArray *jobs);

/* The same for all that the user named. */
void plan_named(DirEntry *root, GArray *jobs);

/* Adds a job for each entry of each folder or archive that the user named. */
void plan_students(DirEntry *root, GArray *jobs);

/* Adds one job for the entry, with all that is in it. */
void plan_one_student(DirEntry *entry, GArray *jobs);

#endif
