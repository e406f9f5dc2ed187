/*
 * What a SheetPlan is made of. A slot is one place on the sheet, for a note or a question. A
 * question has several variants that could fill its slot, and each version picks one.
 */
#ifndef COURSE_SHEETS_SLOT_H
#define COURSE_SHEETS_SLOT_H

#include "course/sheets/sheet.h"

enum { MOST_FACTS = 40 }; /* each is noted once, and no question has more */

/* Names from fact_of_call and the like. */
typedef struct {
    GQuark each[MOST_FACTS];
    int count;
} Facts;

typedef struct {
    HanoiPeg from, to;
    const char *call; /* instead of those, in a run without pegs; it lasts as long as the plan */
    Count position;
    guint shape;       /* shared by variants whose answers differ only in the pegs' names */
    Facts told, asked; /* with the run's own peg names */
} Variant;

/* A lettering is a set of names for the pegs, such as D, E and F. */
enum {
    LETTERINGS = 15,
    OWN_NAMES = -1,
    OTHER_LETTERS = 0, /* any lettering, until plan_picks has numbered them */
};

/* What one version has in a slot. */
typedef struct {
    guint variant;
    int lettering; /* from 0, and past LETTERINGS on a long sheet; or OWN_NAMES */
} Pick;

typedef struct {
    const QuestionKind *kind; /* NULL for a note */
    const LessonStep *step;   /* or NULL */
    int step_number;          /* from 1 */
    Run run;
    Count at; /* the step of the run that the lesson points at */
    Support support;
    GArray *variants; /* equally hard, and each with its own answers */
    bool has_shapes;  /* its variants are not all of one shape */
} Slot;

struct SheetPlan {
    SheetOptions options;
    GStringChunk *calls; /* that variants have drawn */
    GArray *slots;
    bool is_as_written;   /* the one version of a lesson, with its own pegs and positions */
    GArray *combinations; /* for each version, the Count that stands for its picks */
    int texts_left_out;
    GHashTable *steps_in_key; /* the numbers of the lesson's steps that only a key prints */
    bool shows_answers;       /* one question prints part of another's answer, whatever we pick */
};

static inline Slot *plan_slot(const SheetPlan *plan, guint index)
{
    return &g_array_index(plan->slots, Slot, index);
}

/* A lesson with a summary is a finished piece, to which the sheet adds no help of its own. */
static inline bool plan_has_summary(const SheetPlan *plan)
{
    const Lesson *lesson = plan->options.lesson;
    return lesson != NULL && has_words(lesson->summary);
}

static inline const Variant *slot_variant(const Slot *slot, guint index)
{
    return &g_array_index(slot->variants, Variant, index);
}

/* Neither a note nor a worked example. */
static inline bool slot_is_question(const Slot *slot)
{
    return slot->kind != NULL && slot->support != SUPPORT_WORKED;
}

/* Whether it holds a question that is made from the run, and not written by a teacher. */
static inline bool slot_is_generated(const Slot *slot)
{
    return slot->kind != NULL && !slot->kind->is_authored;
}

#endif
