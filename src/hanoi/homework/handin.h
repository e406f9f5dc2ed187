/*
 * Marks all that was handed in, several submissions at a time. This is the way in to the folder.
 *
 * find.c makes a tree of entries, plan.c divides it into jobs, job.c leaves rows in the entries,
 * and collect.c gathers those.
 */
#ifndef HANOI_HOMEWORK_HANDIN_H
#define HANOI_HOMEWORK_HANDIN_H

#include "hanoi/homework/find.h"
#include "hanoi/homework/marker.h"

typedef enum {
    ROW_FOR_EACH_FILE,
    ROW_FOR_EACH_STUDENT, /* which is each entry of each folder or archive that was named */
    ONE_ROW,              /* all that was named is one student's */
} Grouping;

typedef struct {
    const Requirement *requirement;
    Grouping grouping;
    guint threads;
    ReportTest *is_our_report;

    /* Any thread may call this, but only one at a time. It alone may use the pool meanwhile. */
    void (*show_progress)(void *context, guint done, guint total);
    void *context;
} Marking;

/* An array of Row, in an order that does not depend on the threads. Its strings belong to the
 * pool. */
GArray *handin_mark(TextPool *pool, DirEntry *root, const Marking *marking);

#endif
