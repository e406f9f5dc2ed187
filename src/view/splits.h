/* The table of splits of a solver that has one: how many disks it parks, for each size. */
#ifndef VIEW_SPLITS_H
#define VIEW_SPLITS_H

#include "hanoi/setup/run.h"

/* NULL if the run has none. The caller g_frees it. */
Splits *splits_of(const Run *run);

/* Sentences from which a student can work out the run. Empty if it has no splits. */
const char *splits_note(TextPool *pool, const Run *run);

#endif
