/* One question as an <item> of QTI 1.2, in the form that Canvas itself exports. */
#ifndef FRONT_PAPER_QTI_ITEM_H
#define FRONT_PAPER_QTI_ITEM_H

#include "front/paper/question_html.h"

/* Text as HTML, in which Canvas will find neither a blank nor a formula. */
const char *qti_escape(TextPool *pool, const char *text);

/* These give the XML that goes inside an <item>. It is the writer's pool's. */

/* For HTML that is only to be read. */
const char *qti_reading(const HtmlWriter *writer, const char *html);

/* For the question or the worked example at this index. tree_address may be NULL. */
const char *qti_question(const HtmlWriter *writer, int index, const char *tree_address);

#endif
