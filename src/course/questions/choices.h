/* The choices of a multiple choice, for the outputs that mark the right ones. */
#ifndef COURSE_QUESTIONS_CHOICES_H
#define COURSE_QUESTIONS_CHOICES_H

#include "course/questions/question.h"

/* The field in which the number of a choice is given. It is on the line after them. */
static inline const Field *choice_field(const Question *question)
{
    return question_line(question, question->choice_count)->fields;
}

/* The first choice has index 0. */
static inline bool choice_is_right(const Question *question, int index)
{
    const Field *field = choice_field(question);
    for (int i = 0; i < field->accepted_count; i++)
        if (g_ascii_strtoll(field->accepted[i], NULL, 10) == index + 1)
            return true;
    return false;
}

#endif
