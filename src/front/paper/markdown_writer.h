/* The pieces of a sheet in Markdown. Each reads the same on GitHub and in pandoc. */
#ifndef FRONT_PAPER_MARKDOWN_WRITER_H
#define FRONT_PAPER_MARKDOWN_WRITER_H

#include "front/paper/sheet_parts.h"

typedef struct {
    SheetOutput *output;
    const Sheet *sheet;
    TextPool *pool;
    Sink *sink;
} MarkdownWriter;

/* Whether the Markdown is only a step on the way to Word or LaTeX. It may then use the marks that
 * pandoc/filter.lua knows. */
static inline bool is_for_conversion(const MarkdownWriter *writer)
{
    return writer->output->conversion != NULL;
}

/* ---- Text, as Markdown that shows just that text, with any marks that a lesson gave it ---- */

/* For the middle of a line. */
const char *markdown_words(TextPool *pool, const char *text);
const char *markdown_bold(TextPool *pool, const char *text);

/* Guards Markdown that is to start a line against being read as a list or the like. */
const char *markdown_line_start(TextPool *pool, const char *markdown);

/* ---- Blocks ---- */

/* A paragraph that is Markdown already. An empty one is left out. */
void markdown_write_paragraph(const MarkdownWriter *writer, const char *markdown);

/* The title is of level 1. */
void markdown_write_heading(const MarkdownWriter *writer, int level, const char *text);

/* A paragraph of text, with its line breaks. */
void markdown_write_text(const MarkdownWriter *writer, const char *text);

/* The language of a run's code, as a fence names it. */
const char *markdown_language_of(const Run *run);

/* Lines in a fence. The language may be empty. */
void markdown_write_code(const MarkdownWriter *writer, const char *language,
                         const GPtrArray *lines);

/* cells holds Markdown, row by row, headings first. alignment has an l, c or r for each column. */
void markdown_write_table(const MarkdownWriter *writer, const GPtrArray *cells,
                          const char *alignment);

/* Tell the filter what the blocks between them are. Plain Markdown shows nothing of it. */
void markdown_begin_part(const MarkdownWriter *writer, const char *name);
void markdown_end_part(const MarkdownWriter *writer);

#endif
