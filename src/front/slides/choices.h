/* The choices of a question, as a list of cards. */
#ifndef FRONT_SLIDES_CHOICES_H
#define FRONT_SLIDES_CHOICES_H

#include "course/questions/question.h"
#include "view/scene/scene.h"

double choices_height(const Question *question, double font_size, double width,
                      TextMeasure *measure);

/* As large as fits. Once it is answered, the right ones are ticked. */
void slide_add_choices(Scene *slide, const Question *question, bool is_answered, Rect room);

#endif
