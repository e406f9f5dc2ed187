/* The lines and sentences of questions about a run without pegs, whose blanks hold any values. */
#ifndef COURSE_QUESTIONS_COMPOSE_VALUES_H
#define COURSE_QUESTIONS_COMPOSE_VALUES_H

#include "course/questions/question.h"

/* Whether a student could be expected to write it: it is known, whole, short, and no address. */
bool value_can_be_asked(const char *value);

/* A call with a blank for each argument that can be asked, and that changes during the run. The
 * owner is the call that makes it. */
Line *add_arguments_line(Question *question, const char *before, const Node *owner,
                         const Event *call);

/* Adds a likely mistake to each blank of such a line: the argument that another call has there. */
void line_add_wrong_call(Line *line, const Frame *other, const char *remark);

/* "returns __" after a text; or the ending written out, if it cannot be asked. */
Line *add_result_line(Question *question, const char *before, const Node *node);

/* The same at the end of the call's own line, which must be the question's last. */
void add_result_to_line(Question *question, const Node *node);

Line *add_print_line(Question *question, const Event *print);

/* What a call's arguments are, and which calls its lines therefore make. */
const char *reason_for_arguments(const Question *question, const Node *node);

/* What its own calls return to it, and what it then returns. */
const char *reason_for_result(const Question *question, const Node *node);

#endif
