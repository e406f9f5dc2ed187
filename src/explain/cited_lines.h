/*
 * An explanation that cites a line shows that line. A sentence marks each line number in it, and
 * the mark travels with the text. A view that has no code beside the sentence then quotes the
 * lines.
 */
#ifndef EXPLAIN_CITED_LINES_H
#define EXPLAIN_CITED_LINES_H

#include "messages/text_pool.h"
#include "trace/trace.h"

/* For a message, in place of NUMBER(name, line). */
Arg cite_line(TextPool *pool, const char *name, int line);

/* "Line 7 reads: …" for each line that a string of the pool cites, one under another. Empty if it
 * cites none. */
const char *quote_cited_lines(TextPool *pool, const Trace *trace, const char *text);

/* The text, with those quotations under it. */
const char *with_cited_lines(TextPool *pool, const Trace *trace, const char *text);

#endif
