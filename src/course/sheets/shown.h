/* What paper shows of a lesson's step. */
#ifndef COURSE_SHEETS_SHOWN_H
#define COURSE_SHEETS_SHOWN_H

#include "course/sheets/slot.h"

/* Whether its step says what to show. */
bool slot_has_panes(const Slot *slot);

/* Whether it is a note that shows the answer to a question before it. */
bool slot_shows_an_answer(const SheetPlan *plan, const Slot *slot);

/* Says which code and panes go with a block. One that is redrawn has only the code. */
void slot_illustrate(const Slot *slot, bool is_redrawn, Block *block);

#endif
