/* The lines of a question in Markdown, where a student writes the answers. */
#ifndef FRONT_PAPER_WORKSHEET_MARKDOWN_LINES_H
#define FRONT_PAPER_WORKSHEET_MARKDOWN_LINES_H

#include "front/paper/markdown_writer.h"

void markdown_write_question_lines(const MarkdownWriter *writer, const Question *question);

/* A rule to write on, as long as so many characters. */
const char *markdown_rule(const MarkdownWriter *writer, int length);

#endif
