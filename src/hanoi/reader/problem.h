/* Why a program cannot be followed, before that is put into words. */
#ifndef HANOI_READER_PROBLEM_H
#define HANOI_READER_PROBLEM_H

#include "hanoi/reader/reader.h"
#include "lang/syntax/syntax.h"

typedef struct {
    Message message;     /* MSG_NONE if there is no problem */
    const Syntax *where; /* or NULL */
} Problem;

#define NO_PROBLEM ((Problem){MSG_NONE, NULL})

static inline bool is_problem(Problem problem)
{
    return problem.message != MSG_NONE;
}

/* Fills in the error, unless that is NULL, and is false. */
bool report_problem(const SyntaxTree *tree, Problem problem, ReaderError *error);

/* Fills in the error's line and quote, for a mistake in the program. */
void point_at_mistake(const SyntaxTree *tree, const Syntax *where, ReaderError *error);

/* Whether the text starts with a full-width sign, such as ；. */
bool is_wide_sign(const char *text);

#endif
