/* A table's heading row says what each column holds, in whatever order they stand. */
#ifndef HANOI_MOVELIST_TABLE_H
#define HANOI_MOVELIST_TABLE_H

#include "hanoi/movelist/expectation.h"

/* False unless one of the first lines is a heading row, and the rows under it are moves. */
bool table_find_pattern(const GPtrArray *sample, Expectation expectation, Pattern *pattern);

/* Whether the headings name sources where the pattern has none. Then the table lacks its targets,
 * and its sources have passed for them. */
bool table_lacks_targets(const GPtrArray *sample, const Pattern *pattern);

#endif
