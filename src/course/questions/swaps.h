/* A child-roles question as swap pictures, one for each of its lines. */
#ifndef COURSE_QUESTIONS_SWAPS_H
#define COURSE_QUESTIONS_SWAPS_H

#include "course/questions/question.h"
#include "view/panes/swap_rows.h"

bool question_has_swaps(const Question *question);

/* Unless it is filled, only a line that is given has its pegs and wires. */
Swap question_swap(const Question *question, int index, bool is_filled);

#endif
