/* Makes one version of a sheet from a plan. */
#ifndef COURSE_SHEETS_ASSEMBLE_H
#define COURSE_SHEETS_ASSEMBLE_H

#include "course/sheets/slot.h"

/* Sets *left_out to the number of texts that it leaves out. NULL past MAX_SHEET_BYTES. */
Sheet *sheet_assemble(const SheetPlan *plan, Count combination, int *left_out);

#endif
