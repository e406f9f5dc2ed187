/* Keeps the answers of a run without pegs off the rest of its sheet. */
#ifndef COURSE_SHEETS_ROOM_H
#define COURSE_SHEETS_ROOM_H

#include "course/sheets/slot.h"

/* Narrows the variants of this slot, and if need be of the others, until none of them tells what
 * another asks. False, with no change, if that would leave some slot with none. */
bool slot_make_room(const SheetPlan *plan, Slot *slot);

#endif
