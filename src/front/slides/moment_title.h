/* The title of a slide that nobody has given one. */
#ifndef FRONT_SLIDES_MOMENT_TITLE_H
#define FRONT_SLIDES_MOMENT_TITLE_H

#include "view/moment.h"

/* The point of the step just taken. Where there are blanks to fill in, only the first call. */
const char *moment_title(const Moment *moment);

#endif
