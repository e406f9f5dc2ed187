/* One version of a worksheet, as data. */
#ifndef COURSE_SHEETS_SHEET_H
#define COURSE_SHEETS_SHEET_H

#include "course/lessons/lesson.h"
#include "course/sheets/roster.h"

typedef enum { BLOCK_CODE, BLOCK_NOTE, BLOCK_EXAMPLE, BLOCK_QUESTION } BlockKind;

/* One thing on the page. */
typedef struct {
    BlockKind kind;
    const Trace *trace;  /* for its listing */
    const char *title;   /* of its step in the lesson, or NULL */
    const char *heading; /* of a note: the call that it is about, or NULL */
    const char *text;
    const char *fact; /* what a note tells */
    Question *question;
    Run run;
    int number;             /* the question's, from 1 */
    double points;          /* what the question is worth */
    bool needs_code;        /* it is about the solver's listing, which stands somewhere above it */
    bool has_caption;       /* of that listing: no lesson introduces it */
    bool is_key_only;       /* a note that gives an answer away */
    const LessonStep *step; /* whose panes go with it; or NULL */
    PaneSet show;           /* those of its panes that are printed */
    int step_number;        /* of a note, in its lesson; from 1 */
    Count at;               /* the step of the run that it shows */
} Block;

typedef struct {
    TextPool *pool;              /* owns the strings */
    const char *title, *summary; /* the summary may be empty */
    const Lesson *lesson;        /* or NULL */
    int version;                 /* from 1 */
    const char *seed;            /* of a set or an exam, for its key; or NULL */
    const char *student;         /* whose sheet it is; or NULL */
    bool is_exam;                /* it has a line for the name */
    bool shows_points;
    const char *student_id; /* the student's number, as text; or NULL */
    GArray *blocks;
    GPtrArray *traces;
} Sheet;

static inline int sheet_length(const Sheet *sheet)
{
    return (int)sheet->blocks->len;
}

static inline Block *sheet_block(const Sheet *sheet, int index)
{
    return &g_array_index(sheet->blocks, Block, index);
}

/* What all of its questions are worth together. */
double sheet_points(const Sheet *sheet);

void sheet_free(Sheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sheet, sheet_free)

/* What a teacher asks for. */
typedef struct {
    HanoiLanguage language;
    const Lesson *lesson; /* or NULL */
    Run run;
    const GPtrArray *kinds; /* NULL for the lesson's questions, or failing those a mixture */
    int versions;
    uint64_t seed;
    bool keeps_names, keeps_ends; /* do not vary the pegs' names; nor the start and the goal */
    bool keeps_size;              /* ask about no more disks than the run has */
    bool is_exam;                 /* no worked example, and nothing half filled in */
    const char *title;            /* NULL for the lesson's, or ours */
    const GArray *points;         /* a double for each question, or one for all; or NULL */
    const Roster *roster;         /* a student for each version; or NULL */
} SheetOptions;

/* The choices behind all the versions. It is small, and each sheet is made from it when needed. */
typedef struct SheetPlan SheetPlan;

/* Fails if there are fewer distinct versions than are wanted. */
SheetPlan *plan_new(const SheetOptions *options, HanoiError *error);
void plan_free(SheetPlan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SheetPlan, plan_free)

/* The first version is number 1. */
Sheet *plan_sheet(const SheetPlan *plan, int version);

/* Sentences for the teacher on what was left out, moved to the key or could not be hidden. The
 * caller frees the array, and the pool owns the strings. */
GPtrArray *plan_notes(const SheetPlan *plan, TextPool *pool);

#endif
