/* A question on a slide. */
#ifndef FRONT_SLIDES_QUESTION_SLIDE_H
#define FRONT_SLIDES_QUESTION_SLIDE_H

#include "course/questions/question.h"
#include "front/slides/slide_panels.h"

/* The words at the foot of its answer's slide. */
const char *question_slide_reason(const Question *question, const SlidePanels *panels);

/* Whether it would put something under the code. */
bool question_needs_room_under_code(const Question *question, const SlidePanels *panels);

/* Fills the stage of a slide. The layout is the same with the answer and without. */
void slide_add_question(Scene *slide, const Question *question, bool is_answered,
                        const SlidePanels *panels, Rect stage);

#endif
