/* The figures and exhibits of a sheet in Markdown. All of these are false on failure. */
#ifndef FRONT_PAPER_WORKSHEET_MARKDOWN_FIGURES_H
#define FRONT_PAPER_WORKSHEET_MARKDOWN_FIGURES_H

#include "front/paper/markdown_writer.h"

/* What a lesson's step shows, if the block has one. */
bool markdown_write_exhibit(const MarkdownWriter *writer, const Block *block);

/* Whether a question's figure takes the place of its lines. */
bool markdown_figure_has_answers(const MarkdownWriter *writer, const Question *question);

bool markdown_write_question_figure(const MarkdownWriter *writer, const Block *block);

#endif
