/* The pictures of a worksheet in PDF: a step's panels, and the figure that a question asks for. */
#ifndef FRONT_PAPER_WORKSHEET_PDF_FIGURES_H
#define FRONT_PAPER_WORKSHEET_PDF_FIGURES_H

#include "course/questions/question.h"
#include "front/paper/column.h"
#include "view/panes/panel.h"

/* One under another, except that neighbours without pictures are tiled together. */
void column_add_panels(Column *column, const Panel *panels, int count);

/* For a question that has a figure. It is blank, except in the key. */
bool column_add_question_figure(Column *column, const Question *question, bool is_key,
                                HanoiError *error);

/* The swap pictures that stand above the lines of a question, if it has any. */
void column_add_swaps(Column *column, const Question *question, bool is_key);

#endif
