/* The parts of a sheet as HTML, which is what course platforms show. */
#ifndef FRONT_PAPER_QUESTION_HTML_H
#define FRONT_PAPER_QUESTION_HTML_H

#include "front/paper/sheet_parts.h"
#include "front/text/marked.h"

typedef struct {
    const Sheet *sheet;
    TextPool *pool; /* for the strings that are made on the way */

    /* Text as HTML in which the platform will find none of its own syntax. */
    Escape *escape;
} HtmlWriter;

/* A text of the sheet, such as a choice or a remark, with its emphasis, code and powers. */
const char *html_of_text(const HtmlWriter *writer, const char *text);

/* What there is to read among the blocks from first up to, but not including, end. It may be empty.
 */
const char *html_of_reading(const HtmlWriter *writer, int first, int end);

/* The question or the worked example at this index. tree_address is where its picture is, or NULL.
 * blanks has the platform's own markup for each of question_blanks. */
const char *html_of_question(const HtmlWriter *writer, int index, const char *tree_address,
                             const GPtrArray *blanks);

/* Its reason, and the note that reveals the answer, if one follows it. */
const char *html_of_feedback(const HtmlWriter *writer, int index);

#endif
