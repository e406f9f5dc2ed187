/* Which of a multiple choice's answers a student means. Choices are numbered from 1. */
#ifndef COURSE_QUESTIONS_CHOICE_H
#define COURSE_QUESTIONS_CHOICE_H

#include "course/questions/question.h"

/* Without its number. */
const char *choice_text(const Question *question, int number);

/* By its number, its text, or words that no other choice has. 0 if that picks no single one. */
int choice_picked(const Question *question, const char *typed);

#endif
