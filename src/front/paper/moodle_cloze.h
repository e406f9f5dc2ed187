/* Moodle's cloze: HTML with fields to fill in, such as {1:SHORTANSWER:=7~%0%8#remark}. */
#ifndef FRONT_PAPER_MOODLE_CLOZE_H
#define FRONT_PAPER_MOODLE_CLOZE_H

#include "course/questions/question.h"

/* Text as HTML, in which neither a cloze nor one of Moodle's filters will find a meaning. */
const char *moodle_escape(TextPool *pool, const char *text);

/* What to tell a student who gives this answer; empty unless it is a likely wrong one. */
const char *remark_on_answer(const Field *field, const char *answer);

/* Appends a line of a question, with a field for each blank. */
void cloze_append_line(GString *html, TextPool *pool, const Question *question, const Line *line);

#endif
