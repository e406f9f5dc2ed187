/* A lesson as slides: one for each step, and after a question, another with its answer. */
#ifndef FRONT_SLIDES_SLIDE_LESSON_H
#define FRONT_SLIDES_SLIDE_LESSON_H

#include "course/lessons/lesson_cursor.h"
#include "front/slides/slide.h"

typedef struct LessonDeck LessonDeck;

LessonDeck *lesson_deck_new(const Lesson *lesson, const SlideOptions *options);
void lesson_deck_free(LessonDeck *deck);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LessonDeck, lesson_deck_free)

int lesson_deck_length(const LessonDeck *deck);
void lesson_deck_draw_next(LessonDeck *deck, Brush *brush);

#endif
