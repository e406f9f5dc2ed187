/* Keeps a student from copying a neighbour's answers by changing the letters. */
#ifndef COURSE_SHEETS_SHAPES_H
#define COURSE_SHEETS_SHAPES_H

#include "course/sheets/slot.h"

/* A hash of the answers that stays the same however the pegs are renamed. */
guint question_shape(const Question *question);

/* Lets a question with few shapes in its own run ask about a larger run, or a part of one. False,
 * with no change, if there is no such run. */
bool slot_widen(Slot *slot, const SheetPlan *plan);

/* Orders the variants so that their shapes take turns. */
void slot_alternate_shapes(Slot *slot);

#endif
