/* Marks what a student types, in a lesson or in the stepper, and chooses what to say to it. */
#ifndef COURSE_QUESTIONS_MARK_H
#define COURSE_QUESTIONS_MARK_H

#include "course/questions/question.h"

typedef enum { MARK_UNREAD, MARK_RIGHT, MARK_WRONG } Mark;

/* Text that is no answer at all is MARK_UNREAD, and gets no feedback. */
typedef struct {
    Mark mark;
    const char *feedback; /* whether it is right, and if not, why */
} Marking;

/* One line of a question. The blanks may be given alone, or the line may be written out. */
Marking mark_line(const Question *question, const Line *line, const char *typed);

/* The arguments of a call that is about to be made. */
Marking mark_prediction(const Narrator *narrator, const Node *owner, const Event *call,
                        const char *typed);

#endif
