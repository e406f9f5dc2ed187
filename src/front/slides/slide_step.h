/* The parts of a lesson's slide. Private to slide*.c. */
#ifndef FRONT_SLIDES_SLIDE_STEP_H
#define FRONT_SLIDES_SLIDE_STEP_H

#include "course/lessons/lesson_cursor.h"
#include "front/slides/slide.h"

/* The step that a lesson cursor has just visited. */
typedef struct {
    const LessonCursor *lesson_cursor;
    const LessonStep *step;
    const SlideOptions *options;
    TextPool *pool;
} Stop;

/* How many things it shows, where all those that are text count as two. */
int stop_exhibit_count(const Stop *stop);
void stop_draw_exhibits(const Stop *stop, Brush *brush, Rect room);

/* The layout is the same with the answer and without. */
void stop_draw_question(const Stop *stop, const Question *question, bool is_answered, Brush *brush,
                        Rect room);

#endif
