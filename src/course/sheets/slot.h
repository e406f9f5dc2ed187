/* A place on the sheet, and all that could go there. Private to sheet/. */
#ifndef COURSE_SHEETS_SLOT_H
#define COURSE_SHEETS_SLOT_H

#include "base/random.h"
#include "course/sheets/sheet.h"

enum { MOST_FACTS = 20 }; /* no question has more lines */

typedef struct {
    GQuark each[MOST_FACTS];
    int count;
} Facts;

typedef struct {
    HanoiPeg from, to;
    Count position;
    Facts told, asked; /* with the run's own peg names */
} Variant;

enum { LETTERINGS = 15, OWN_NAMES = -1, OTHER_LETTERS = 0 };

/* What one version has in a slot. */
typedef struct {
    guint variant;
    int lettering; /* from 0; or OWN_NAMES */
} Pick;

typedef struct {
    const QuestionKind *kind; /* NULL for a note */
    const LessonStep *step;   /* or NULL */
    Run run;
    Count at; /* the step of the run that the lesson points at */
    Support support;
    GArray *variants; /* equally hard, and each with its own answers */
} Slot;

struct SheetPlan {
    SheetOptions order;
    GArray *slots;
    bool is_as_written; /* the one version of a lesson, with its own pegs and positions */
    GArray *indexes;    /* for each version, the number that stands for its choices */
    int texts_left_out;
};

static inline Slot *plan_slot(const SheetPlan *plan, guint index)
{
    return &g_array_index(plan->slots, Slot, index);
}

static inline const Variant *slot_variant(const Slot *slot, guint index)
{
    return &g_array_index(slot->variants, Variant, index);
}

/* A lesson with a summary is a finished piece, to which the sheet adds no help of its own. */
static inline bool plan_has_summary(const SheetPlan *plan)
{
    const Lesson *lesson = plan->order.lesson;
    return lesson != NULL && words_in(lesson->summary, plan->order.language) != NULL;
}

/* Whether its step says what to show. */
bool slot_has_exhibit(const Slot *slot);

/* Whether it is a note that shows the answer to a question before it. */
bool slot_is_reveal(const SheetPlan *plan, const Slot *slot);

/* Says which code and exhibit go with a block. One that is redrawn has only the code. */
void slot_illustrate(const Slot *slot, bool is_redrawn, Block *block);

/* Fills in the slot's variants, in an order that the generator picks. There may be none. */
void slot_find_variants(Slot *slot, const SheetPlan *plan, Random *random);

/* How many combinations of choices there are. Each number below that stands for one. */
Count plan_combinations(const SheetPlan *plan);

/* What that number stands for: a Pick for each slot, for g_free. */
Pick *plan_picks(const SheetPlan *plan, Count index);

void variant_note_facts(Variant *variant, const Question *question);

/* Changes variants, or failing that letters, until no question tells what another asks. */
void picks_avoid_spoilers(const SheetPlan *plan, Pick *picks);

/* Whether a question with the run's own peg names asks for this fact. */
bool picks_ask_for(const SheetPlan *plan, const Pick *picks, const char *fact);

/* Sets *left_out to the number of texts that it leaves out. NULL past MAX_SHEET_BYTES. */
Sheet *sheet_assemble(const SheetPlan *plan, Count index, int *left_out);

#endif
