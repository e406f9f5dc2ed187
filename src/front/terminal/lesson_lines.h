/* A lesson for scripts and screen readers: an answer or a command a line. */
#ifndef FRONT_TERMINAL_LESSON_LINES_H
#define FRONT_TERMINAL_LESSON_LINES_H

#include "control/lesson/play.h"
#include "front/terminal/lesson_end.h"
#include "front/terminal/line_mode.h"

LessonEnd lesson_run_in_lines(LessonPlay *play, LineMode mode);

#endif
