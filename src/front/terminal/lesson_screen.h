/* A lesson on the whole screen. */
#ifndef FRONT_TERMINAL_LESSON_SCREEN_H
#define FRONT_TERMINAL_LESSON_SCREEN_H

#include "control/lesson/play.h"
#include "front/terminal/lesson_end.h"

/* The terminal must be open. */
LessonEnd lesson_run_on_screen(LessonPlay *play);

#endif
