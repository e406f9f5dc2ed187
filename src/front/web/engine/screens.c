/* Every screen of the page. */
#include "front/web/engine/screen.h"

/* To add a screen, write its file and give it a row here. */
/* clang-format off */
#define EACH_SCREEN(ROW) \
    /* The course */ \
    \
    /* The stepper */ \
    ROW(step_screen) \
    \
    /* The game */ \
    ROW(play_screen) \
    \
    /* Checking a program */ \
    \
/* clang-format on */

/* The rows are used twice: to declare each screen, and to list it. */
#define DECLARE(screen) extern const WebScreen screen;
#define LIST(screen) &(screen),

EACH_SCREEN(DECLARE)
const WebScreen *const web_screens[] = {EACH_SCREEN(LIST) NULL};
