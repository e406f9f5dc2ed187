/* The drawing in which a question is answered: wires, pegs, a tree, a table, or lines with boxes.
 */
#ifndef FRONT_SLIDES_BLANKS_FIGURE_H
#define FRONT_SLIDES_BLANKS_FIGURE_H

#include "course/questions/question.h"
#include "view/scene/scene.h"

typedef enum {
    FIGURE_IS_SMALL, /* it can share a column with the prompt */
    FIGURE_IS_TALL,
    FIGURE_IS_WIDE,
} FigureShape;

FigureShape blanks_figure_shape(const Question *question);

/* As large as fits. Filling it in moves nothing. */
void slide_add_blanks_figure(Scene *slide, const Question *question, bool is_filled, Rect room);

#endif
