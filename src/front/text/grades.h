/* The report of `hanoi mark`, from an array of Grade. */
#ifndef FRONT_TEXT_GRADES_H
#define FRONT_TEXT_GRADES_H

#include "course/progress/gradebook.h"

void grades_write_text(TextPool *pool, const GArray *grades, Sink *sink);
void grades_write_json(const GArray *grades, Sink *sink);
void grades_write_csv(TextPool *pool, const GArray *grades, Sink *sink);

#endif
