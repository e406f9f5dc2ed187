/* A question on a slide. */
#ifndef FRONT_SLIDES_QUESTION_SLIDE_H
#define FRONT_SLIDES_QUESTION_SLIDE_H

#include "course/questions/question.h"
#include "front/slides/slide_panels.h"

/* Fills the body of a slide. The layout is the same with the answer and without. */
void slide_add_question(Scene *slide, const Question *question, bool is_answered,
                        const SlidePanels *panels);

#endif
