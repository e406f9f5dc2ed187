/* Carries a format 1 lesson over to another run. Its words have no placeholders to follow that run,
 * so those that may have become untrue are left out. */
#ifndef COURSE_LESSONS_ADAPT_PLAIN_H
#define COURSE_LESSONS_ADAPT_PLAIN_H

#include "course/lessons/lesson.h"

/* The adapted lesson has its own run, and a copy of the written steps. Each loss gets a note. */
void adapt_plain_steps(const Lesson *lesson, Lesson *adapted, GPtrArray *notes);

#endif
