/*
 * A question is data: a prompt, lines with fields in them, perhaps a figure, and a reason. Each
 * kind is defined once. Print, Moodle and the rest only present this data.
 */
#ifndef COURSE_QUESTIONS_QUESTION_H
#define COURSE_QUESTIONS_QUESTION_H

#include "hanoi/explain/phrases.h"
#include "trace/position.h"

typedef enum {
    FIELD_NUMBER,
    FIELD_PEG,
    FIELD_PILE,
    FIELD_NEXT,  /* what a call does next: a line's number, or RETURN_WORD */
    FIELD_VALUE, /* an argument, a result or a printed text, in a run without pegs */
} FieldKind;

#define RETURN_WORD "return"

enum { MAX_ACCEPTED = 6, MAX_WRONG_ANSWERS = HANOI_MAX_PEGS, MAX_LINE_FIELDS = 6 };

/* A likely wrong answer for one field, and what to say to it. The remark must be true whatever the
 * other fields hold, since Moodle shows it without looking at them. */
typedef struct {
    const char *answer, *remark;
} WrongAnswer;

typedef struct {
    const char *accepted[MAX_ACCEPTED]; /* the first is the one that the key prints */
    WrongAnswer wrong[MAX_WRONG_ANSWERS];
    int accepted_count, wrong_count;
    FieldKind kind;
    const char *name; /* of the parameter, if it asks for an argument; or NULL */
    HanoiRole role;   /* of a peg in a call */
    int parameter;    /* of a value in a call: its index */
} Field;

/* Text with fields in it: texts[0], fields[0], texts[1], and so on, ending with a text. */
typedef struct {
    const char *texts[MAX_LINE_FIELDS + 1];
    Field fields[MAX_LINE_FIELDS];
    int field_count;
    int indent;
    bool is_given;    /* filled in on the sheet too, to start the student off */
    bool is_code;     /* its spaces matter */
    const char *fact; /* names what it tells or asks, so that a sheet can avoid doing both */

    /* If it asks for the arguments of a call: that call, and whose event it is. */
    const Event *call;
    const Node *owner;

    const Frame *frame; /* instead of those, in a run without pegs */
} Line;

typedef enum { NO_FIGURE, FIGURE_TREE, FIGURE_PEGS } FigureKind;

/* On paper a figure takes the place of the lines: students write in it. */
typedef struct {
    FigureKind kind;
    Count root;            /* a tree's first call, */
    int depth, blank_from; /* and how much of it is drawn and given */
    Board board;           /* the pegs, as the key shows them */
} Illustration;

/* How much of the answer a student is given: nothing, the first half, or all, as an example. */
typedef enum { SUPPORT_NONE, SUPPORT_HALF, SUPPORT_WORKED } Support;

typedef struct QuestionKind QuestionKind;

typedef struct {
    const QuestionKind *kind;
    Narrator narrator; /* its pool owns the strings; neither it nor the trace is ours */
    Support support;
    Count position; /* in the kind's unit */

    const char *prompt;
    GArray *lines;
    Illustration figure;
    const char *reason; /* for an open question, the model answer */
    const char *fact;   /* what the prompt tells, if anything */
    int difficulty;     /* questions of a kind that agree in this are equally hard */

    /* Of a multiple choice. Its first lines are these, with their numbers. */
    const char *choices[MAX_ACCEPTED];
    int choice_count;
} Question;

/* To add a kind, define one of these in a file like ask_count.c, and list it in kinds.c. */
struct QuestionKind {
    const char *name;
    Unit unit;      /* what a position counts; see question_unit */
    Count variants; /* or, for a kind that is not about a place in the run, how many forms it has */

    bool is_authored;       /* its words and its answer come from a lesson */
    bool has_own_code;      /* so it needs no listing beside it */
    bool varies_code;       /* each of its forms is another program */
    bool can_be_half_given; /* it heeds SUPPORT_HALF */
    bool reveals_totals;    /* its lines, filled or not, could be counted */

    /* Fills in the question. False if there is nothing to ask there. The cursor is at the
     * position, and is the function's to move. Either is NULL if the kind does not suit such a run.
     */
    bool (*pose)(Question *question, Cursor *cursor);
    bool (*pose_without_pegs)(Question *question, Cursor *cursor);
};

/* Those that other code picks by itself. The rest are known only to the table in kinds.c. */
extern const QuestionKind child_roles_kind, fill_tree_kind, fill_trace_kind, list_moves_kind,
    pegs_at_kind, stack_at_kind, after_return_kind, count_kind, order_lines_kind, open_kind,
    choice_kind, number_kind, return_value_kind, call_order_kind;

/* The names of all kinds, or only of those that a run can pose, for g_free. */
char *question_kind_names(bool with_authored);

/* NULL, with an error that suggests the nearest name, if there is no such kind. */
const QuestionKind *question_kind_find(const char *name, HanoiError *error);

/* Whether a kind can be asked of a run with pegs, or of one without. */
bool question_kind_suits(const QuestionKind *kind, bool has_pegs, HanoiError *error);

/* What the kind's positions count in this run. One without pegs has no moves. */
static inline Unit question_unit(const QuestionKind *kind, const Trace *trace)
{
    return trace_has_pegs(trace) ? kind->unit : UNIT_CALLS;
}

/* The position that a kind takes a step to mean: the call that is running, or the last move. */
Count question_position_at(const QuestionKind *kind, const Trace *trace, Count step);

/* NULL if there is nothing of this kind to ask at that position, or if the answer would depend on
 * an illegal move or on what follows one. */
Question *question_new(const QuestionKind *kind, Narrator narrator, Count position,
                       Support support);

void question_free(Question *question);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Question, question_free)

static inline int question_line_count(const Question *question)
{
    return (int)question->lines->len;
}

static inline Line *question_line(const Question *question, int index)
{
    return &g_array_index(question->lines, Line, index);
}

static inline bool line_wants_answer(const Line *line)
{
    return line->field_count > 0 && !line->is_given;
}

/* A line as plain text, with its answers or with blanks. */
const char *line_text(TextPool *pool, const Line *line, bool is_filled);

/* The answers of all its fields, which two questions share only if they have the same key. */
const char *question_signature(const Question *question);

/* A reason or a remark of the question, for a place where the run's code is not on view. */
const char *question_with_cited_lines(const Question *question, const char *text);

/* The reason, or the model answer, after a word that says which it is. */
const char *reason_without_quotes(const Question *question);

/* The same, and then the lines that it cites. */
const char *reason_text(const Question *question);

/* For a lesson or a slide, once the question is done. It quotes lines only if no code is shown. */
const char *reason_on_screen(const Question *question, bool shows_code);

#endif
