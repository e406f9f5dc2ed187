/* The verdict on a program that may be run. This is the only way in to the folder. */
#ifndef HANOI_CHECK_RUNNING_RUNNING_H
#define HANOI_CHECK_RUNNING_RUNNING_H

#include "hanoi/check/reading/reading.h"

/* The requirement has a host, and the reading is of the same sources. The row has no mend yet. */
Row judge_by_running(TextPool *pool, const Requirement *requirement, const Sources *sources,
                     const Reading *reading);

#endif
