/* Numbers the versions: each number stands for a variant and peg letters for every question. */
#ifndef COURSE_SHEETS_VERSIONS_H
#define COURSE_SHEETS_VERSIONS_H

#include "course/sheets/slot.h"

/* How many combinations of picks there are. Each number below that stands for one. */
Count plan_combinations(const SheetPlan *plan);

/* What that number stands for: a Pick for each slot, for g_free. */
Pick *plan_picks(const SheetPlan *plan, Count combination);

/* Whether a question that could differ in more has the same answers in both, but for its letters.
 */
bool plan_are_look_alikes(const SheetPlan *plan, Count first, Count second);

#endif
