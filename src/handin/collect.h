/* Gathers the rows that marking left in a tree of entries. */
#ifndef HANDIN_COLLECT_H
#define HANDIN_COLLECT_H

#include "handin/entry.h"

/* Moves them to the end of rows, in the tree's order. A submission in which everything was skipped
 * gets one row that says so instead. */
void collect_rows(Voice *voice, DirEntry *entry, GArray *rows);

#endif
