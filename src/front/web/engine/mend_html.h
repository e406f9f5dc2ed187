/* A mend, as the lines that go and come among their neighbours. See check.css. */
#ifndef FRONT_WEB_ENGINE_MEND_HTML_H
#define FRONT_WEB_ENGINE_MEND_HTML_H

#include "front/web/engine/html.h"

/* diff is a unified diff with one hunk. */
void mend_html(const char *diff, Html *html);

#endif
