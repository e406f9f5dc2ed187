/*
 * Forms of list-moves and fill-trace that ask for a part of a longer run. Whole calls of one size
 * are alike but for their pegs, and such parts are not. Only worksheets in several versions use
 * them, so they have no rows in kinds.c. Their position is the move that they start from.
 */
#ifndef COURSE_QUESTIONS_EXCERPTS_H
#define COURSE_QUESTIONS_EXCERPTS_H

#include "course/questions/question.h"

extern const QuestionKind moves_excerpt_kind, trace_excerpt_kind;

#endif
