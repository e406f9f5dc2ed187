/* Prints styled text: with a terminal's colour codes if its pool asks for colour, or else plain. */
#ifndef FRONT_TEXT_PRINT_H
#define FRONT_TEXT_PRINT_H

#include "base/sink.h"
#include "view/lines.h"

enum { TEXT_COLUMNS = 79 };

/* The bytes that stand for a string of the pool. */
const char *printed_form(TextPool *pool, const char *text);

/* Where colours set code apart in a sentence, it needs no backticks. */
const char *for_terminal(TextPool *pool, const char *text);

void print_lines(const Lines *lines, Sink *sink);
void print_line(TextPool *pool, const char *text, Sink *sink);

/* Running text in lines of TEXT_COLUMNS. */
void print_paragraph(TextPool *pool, const char *text, Sink *sink);

/* The same, with spaces before each line that is not empty. */
void print_indented(TextPool *pool, const char *text, int indent, Sink *sink);

/* As for lines_add_table. */
void print_table(const GPtrArray *cells, const char *alignment, int indent, Sink *sink);

#endif
