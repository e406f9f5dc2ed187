/* A lesson as slides: one for each step, and after a question, another with its answer. */
#ifndef FRONT_SLIDES_LESSON_SLIDES_H
#define FRONT_SLIDES_LESSON_SLIDES_H

#include "course/lessons/lesson.h"
#include "front/slides/slide.h"

typedef struct LessonSlides LessonSlides;

/* The lesson and the options' measure must outlive it. */
LessonSlides *lesson_slides_new(const Lesson *lesson, const SlideOptions *chosen);
void lesson_slides_free(LessonSlides *slides);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LessonSlides, lesson_slides_free)

int lesson_slides_count(const LessonSlides *slides);

/* They come in order, from the first. The caller frees each. */
Scene *lesson_slides_next(LessonSlides *slides);

#endif
