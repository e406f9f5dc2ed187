/* The lines of a question that a student fills in, on paper. */
#ifndef FRONT_PAPER_WORKSHEET_PDF_LINES_H
#define FRONT_PAPER_WORKSHEET_PDF_LINES_H

#include "course/questions/question.h"
#include "front/paper/column.h"

/* Each field is a box, which holds its answer in the key. */
void column_add_question_lines(Column *column, const Question *question, bool is_key);

#endif
