/* Names for what a question tells or asks, so that a sheet can avoid doing both. */
#ifndef COURSE_QUESTIONS_FACTS_H
#define COURSE_QUESTIONS_FACTS_H

#include "hanoi/explain/phrases.h"

/* Which call a frame makes on a line, and what a run's move is. The first leaves out the frame's
 * size, since the pegs could be copied from a call of any size. */
const char *fact_of_call(const Narrator *narrator, const Event *call);
const char *fact_of_move(const Narrator *narrator, Count move);

/* What a call returns, and how many calls it takes. The second is NULL for a run with pegs, where a
 * sheet protects its totals by asking about more disks. */
const char *fact_of_result(TextPool *pool, const Node *node);
const char *fact_of_totals(const Narrator *narrator, const Node *node);

#endif
