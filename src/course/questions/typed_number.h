/* Finds the one number in an answer, however a student has dressed it. */
#ifndef COURSE_QUESTIONS_TYPED_NUMBER_H
#define COURSE_QUESTIONS_TYPED_NUMBER_H

#include "base/count.h"

/* "7 moves", "共七次。", "(7)", "2³ - 1". Of working such as "3+1+3=7", the result counts. The
 * words of the wording, which is the question's own, may stand beside it too. */
bool typed_count(const char *typed, const char *wording, Count *count);

/* The text in lower case, with one kind of bracket, and without quotes or a closing full stop.
 * The caller g_frees it. */
char *typed_plainly(const char *typed);

#endif
