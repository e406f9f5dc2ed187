/* The two front ends of a lesson, and of the choice among the course's lessons. */
#ifndef FRONT_TERMINAL_LEARN_H
#define FRONT_TERMINAL_LEARN_H

#include "control/student.h"
#include "front/terminal/line_mode.h"

typedef struct {
    const char *name, *title, *summary;
    Score score; /* of this sitting; no questions if it has not been played */
} Offer;

enum { NO_OFFER = -1 };

typedef enum { SITTING_FINISHED, SITTING_LEFT, SITTING_ENDED /* the input has */ } Sitting;

Sitting learn_in_lines(Student *student, LineMode mode);
int choose_in_lines(TextPool *pool, const GArray *offers, LineMode mode);

/* These two need the terminal to be open, and leave it so. */
Sitting learn_on_screen(Student *student, bool use_colour);
int choose_on_screen(TextPool *pool, const GArray *offers, int selected);

/* A lesson's number, title and any score. */
const char *offer_text(TextPool *pool, const GArray *offers, int index);

/* The stepper, standing where the student's step does. */
Stepper *stepper_for(const Student *student);

#endif
