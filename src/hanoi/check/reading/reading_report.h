/* What reading a program showed, in words. */
#ifndef HANOI_CHECK_READING_READING_REPORT_H
#define HANOI_CHECK_READING_READING_REPORT_H

#include "hanoi/check/reading/simulation.h"
#include "hanoi/check/row.h"

Row row_of_passed_simulation(TextPool *pool, Requirement *requirement, const char *name,
                             const Simulation *simulation);

/* failed is the trace of the simulation's run. */
Row row_of_failed_simulation(TextPool *pool, const Requirement *requirement, const char *name,
                             const Simulation *simulation, const Trace *failed);

/* For a program that could not be followed. */
Row row_of_unreadable(TextPool *pool, const char *name, const ReaderError *failure);

#endif
