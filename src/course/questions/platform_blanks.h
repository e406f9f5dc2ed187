/* The blanks of a question, for a course platform that marks each one by comparing text. */
#ifndef COURSE_QUESTIONS_PLATFORM_BLANKS_H
#define COURSE_QUESTIONS_PLATFORM_BLANKS_H

#include "course/questions/question.h"

typedef struct {
    const Line *line;
    const Field *field;
} Blank;

/* Those that a student must fill, in order. A multiple choice has none. The caller frees it. */
GArray *question_blanks(const Question *question);

static inline Blank blank_at(const GArray *blanks, guint index)
{
    return g_array_index(blanks, Blank, index);
}

/* Every spelling of every right answer, with the key's own first. The strings are the pool's. */
GPtrArray *right_spellings(TextPool *pool, const Question *question, const Field *field);

/* Whether "abc" and "ABC" are different answers. */
bool field_minds_case(const Field *field);

/* What to tell a student who gives this answer; empty unless it is a likely wrong one. */
const char *remark_on_answer(const Field *field, const char *answer);

/* The same for a choice. The first is number 1. */
const char *remark_on_choice(const Question *question, int number);

#endif
