/* The forms that one question can take. */
#ifndef COURSE_SHEETS_VARIANTS_H
#define COURSE_SHEETS_VARIANTS_H

#include "base/random.h"
#include "course/sheets/slot.h"

/* Fills in the slot's variants, in an order that the generator picks. There may be none. */
void slot_find_variants(Slot *slot, const SheetPlan *plan, Random *random);

#endif
