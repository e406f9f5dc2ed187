/* The built-in lessons. lessons/03-roles.yaml is the third, and is called roles. */
#ifndef COURSE_LESSONS_COURSE_H
#define COURSE_LESSONS_COURSE_H

#include <glib.h>

/* In the order of the course. */
GStrv course_names(void);

/* NULL if no lesson has that name. */
const char *course_text(const char *name);

/* Its place in the course, from 1; 0 if no built-in lesson has that name. */
int course_number(const char *name);

/* The text of a sample program, by the path that lessons give it; or NULL. */
const char *course_sample(const char *path);

#endif
