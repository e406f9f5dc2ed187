/* Moodle's cloze: HTML with fields to fill in, such as {1:SHORTANSWER:=7~%0%8#remark}. */
#ifndef FRONT_PAPER_MOODLE_CLOZE_H
#define FRONT_PAPER_MOODLE_CLOZE_H

#include "front/paper/question_html.h"

/* Text as HTML, in which neither a cloze nor one of Moodle's filters will find a meaning. */
const char *moodle_escape(TextPool *pool, const char *text);

/* A cloze field for each blank, worth these marks in all. The strings are the writer's pool's. */
GPtrArray *cloze_fields(const HtmlWriter *writer, const Question *question, double marks);

#endif
