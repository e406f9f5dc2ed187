/* The choices of a multiple choice: which are right, and which a student means. */
#ifndef COURSE_QUESTIONS_CHOICE_H
#define COURSE_QUESTIONS_CHOICE_H

#include "course/questions/question.h"

/* The field in which the number of a choice is given. It is on the line after them. */
const Field *choice_field(const Question *question);

/* The first choice has index 0, and number 1. */
bool choice_is_right(const Question *question, int index);

/* Without its number. */
const char *choice_text(const Question *question, int number);

/* The number of the choice that is meant, by that number, its text, or words that no other choice
 * has. 0 if that picks no single one. */
int choice_picked(const Question *question, const char *typed);

#endif
