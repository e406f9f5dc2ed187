/* Every screen of the page. */
#include "front/web/engine/screen.h"

/* To add a screen, write its file and name it here twice. */
extern const WebScreen course_screen, lesson_screen, hand_in_screen, student_screen, step_screen,
    play_screen, check_screen;

const WebScreen *const web_screens[] = {
    &course_screen, &lesson_screen, &hand_in_screen, &student_screen,
    &step_screen,   &play_screen,   &check_screen,   NULL};
