/* Carries a student's answers over to the same lesson in another programming language. */
#ifndef COURSE_PROGRESS_TRANSLATE_H
#define COURSE_PROGRESS_TRANSLATE_H

#include "course/progress/quiz.h"

/*
 * Each answer keeps its mark, so that a change of language neither gains nor loses a point. Where
 * what was typed would be marked otherwise, as a line number may, a right answer becomes the new
 * key and a wrong one becomes a skip. Nothing is carried unless both ask the same kinds in order.
 */
void translate_answers(const Quiz *from_quiz, const LessonRecord *from, const Quiz *to_quiz,
                       LessonRecord *to);

#endif
