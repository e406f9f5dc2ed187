/* The verdict on a pasted text, and that text with the line at fault. See check.css. */
#ifndef FRONT_WEB_ENGINE_VERDICT_HTML_H
#define FRONT_WEB_ENGINE_VERDICT_HTML_H

#include "front/web/engine/html.h"
#include "hanoi/check/pasted.h"

/* Its buttons send the actions "watch" and "mend". The pool is the one that it was checked with. */
void verdict_html(const PastedCheck *check, const TextPool *check_pool, Html *html);

/* The diagnosis in brief, for while the text is edited. text is the one that was checked. */
void reminder_html(const PastedCheck *check, const TextPool *check_pool, const char *text,
                   Html *html);

void checked_text_html(const PastedCheck *check, const char *text, Html *html);

/* Whether there is a run that goes wrong. */
bool verdict_can_be_watched(const PastedCheck *check);

#endif
