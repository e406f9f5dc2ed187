/* Keeps one part of a sheet from giving away the answer to another. */
#ifndef COURSE_SHEETS_GIVEAWAYS_H
#define COURSE_SHEETS_GIVEAWAYS_H

#include "course/sheets/slot.h"

/* Notes what the question tells, and what it asks. */
void variant_note_facts(Variant *variant, const Question *question);

bool variant_gives_away(const Variant *teller, const Variant *asker);

/* Changes variants, or failing that letters, until no question tells what another asks. */
void picks_avoid_giveaways(const SheetPlan *plan, Pick *picks);

/* Whether a question with the run's own peg names asks for this fact. */
bool picks_ask_for(const SheetPlan *plan, const Pick *picks, const char *fact);

#endif
