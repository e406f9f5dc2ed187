/* Gathers the rows that marking left in a tree of entries. */
#ifndef HANOI_HOMEWORK_COLLECT_H
#define HANOI_HOMEWORK_COLLECT_H

#include "hanoi/homework/entry.h"
#include "messages/text_pool.h"

/* Moves them to the end of rows, in the tree's order. A submission in which everything was skipped
 * gets one row that says so instead. Returns whether any row is other than skipped. */
bool collect_rows(TextPool *pool, DirEntry *entry, GArray *rows);

#endif
