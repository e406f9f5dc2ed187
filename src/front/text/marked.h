/* A lesson's emphasis, code and powers, in Markdown and in HTML. */
#ifndef FRONT_TEXT_MARKED_H
#define FRONT_TEXT_MARKED_H

#include "messages/text_pool.h"

/* Makes plain text safe in the format that is being written. */
typedef const char *Escape(TextPool *pool, const char *text);

/*
 * The text must be a string of this pool, or it counts as plain: see pool_copy. No mark reaches
 * over a line break. Powers in Markdown are pandoc's, 2^n^, so its escape must cover the caret.
 */
const char *marked_as_markdown(TextPool *pool, const char *text, Escape *escape);
const char *marked_as_html(TextPool *pool, const char *text, Escape *escape);

#endif
