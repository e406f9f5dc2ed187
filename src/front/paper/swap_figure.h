/* The figure of a child-roles question: a swap picture for each call that it asks about. */
#ifndef FRONT_PAPER_SWAP_FIGURE_H
#define FRONT_PAPER_SWAP_FIGURE_H

#include "course/questions/question.h"
#include "view/scene/scene.h"

/* At the sizes of a slide. Only the key has the wires, but for those of a line that is given. The
 * caller frees it. */
Scene *question_swaps(const Question *question, bool is_key, double width, TextMeasure *measure);

#endif
