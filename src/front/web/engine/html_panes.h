/* Any pane as HTML: code and the stack as text that can be copied, and others as their pictures. */
#ifndef FRONT_WEB_ENGINE_HTML_PANES_H
#define FRONT_WEB_ENGINE_HTML_PANES_H

#include "front/web/engine/html.h"
#include "view/panes/panel.h"

/* A section with the panel's title. The room is the most that a picture may take, without the
 * title. The moment's pool must be the HTML's. */
void html_panel(Html *html, const char *id, const Panel *panel, Size room);

/* The same, but a picture takes all the room, so its size stays the same from step to step. */
void html_panel_filling(Html *html, const char *id, const Panel *panel, Size room);

/* One line of a <div class="code">. Its mark and its number are not copied with it. */
void html_code_line(Html *html, int number, const char *mark, bool is_running, const char *text);

#endif
