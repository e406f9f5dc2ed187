/* What a placeholder can stand for, and the run that it is asked about. */
#ifndef COURSE_PLACEHOLDERS_VALUE_H
#define COURSE_PLACEHOLDERS_VALUE_H

#include "hanoi/explain/phrases.h"
#include "hanoi/setup/run.h"

typedef enum {
    VALUE_NONE, /* this run has no such thing, as a base case has no first call */
    VALUE_TEXT,
    VALUE_NUMBER,
    VALUE_TRUTH,
    VALUE_PEG,
} ValueKind;

typedef struct {
    ValueKind kind;
    const char *text; /* as a sentence shows it; NULL for none */
    Count number;     /* also of a peg; and 1 or 0 for a truth */
    bool is_of_call;  /* it would be another in another call, or between other pegs */
} Value;

typedef struct Subject {
    TextPool *pool; /* owns the values, and knows their language */
    const Run *run;
    const Cursor *cursor;
    const struct Subject *lesson; /* the lesson's own run; NULL if this is that */
    const struct Subject *beside; /* a second run; or NULL */
} Subject;

static const Value NO_VALUE = {.kind = VALUE_NONE};

static inline Narrator subject_narrator(const Subject *subject)
{
    return (Narrator){.pool = subject->pool, .trace = subject->cursor->trace};
}

/* No value for NULL or an empty text. */
static inline Value value_of_text(const char *text)
{
    if (text == NULL || *text == '\0')
        return NO_VALUE;
    return (Value){.kind = VALUE_TEXT, .text = text};
}

static inline Value value_of_number(TextPool *pool, Count number)
{
    return (Value){.kind = VALUE_NUMBER, .text = pool_count(pool, number), .number = number};
}

static inline Value value_of_truth(bool truth)
{
    return (Value){.kind = VALUE_TRUTH, .text = truth ? "true" : "false", .number = truth};
}

/* A trace gives 0 for a line that it does not know. */
static inline Value value_of_line(TextPool *pool, int line)
{
    return line > 0 ? value_of_number(pool, (Count)line) : NO_VALUE;
}

static inline Value value_of_peg(const Subject *subject, HanoiPeg peg)
{
    if (peg == HANOI_NO_PEG)
        return NO_VALUE;

    Narrator narrator = subject_narrator(subject);
    return (Value){VALUE_PEG, phrase_peg_name(&narrator, peg), (Count)peg, .is_of_call = true};
}

/* A number counts as true if it is 1, so that {n ? disk | disks} picks the right word. */
static inline bool value_is_true(Value value)
{
    bool is_counted = value.kind == VALUE_TRUTH || value.kind == VALUE_NUMBER;
    return is_counted && value.number == 1;
}

#endif
