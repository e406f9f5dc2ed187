/* How a lesson came to an end, which tells the course what to do next. */
#ifndef FRONT_TERMINAL_LESSON_END_H
#define FRONT_TERMINAL_LESSON_END_H

typedef enum { LESSON_FINISHED, LESSON_LEFT, LESSON_INPUT_ENDED } LessonEnd;

#endif
