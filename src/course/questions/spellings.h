/* The ways to write an answer, for a marker such as Moodle's that can only compare text. */
#ifndef COURSE_QUESTIONS_SPELLINGS_H
#define COURSE_QUESTIONS_SPELLINGS_H

#include "course/questions/question.h"

/* Whether its numbers are totals, which people also give as formulas, and not lines or disks. */
bool question_asks_for_totals(const Question *question);

/* Adds those that the array lacks, beginning with the answer as it is. They are the pool's. */
void spellings_add(TextPool *pool, const Question *question, const Field *field, const char *answer,
                   GPtrArray *spellings);

#endif
