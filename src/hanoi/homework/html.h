/* The text of a web page, a line for each paragraph or row of a table. */
#ifndef HANOI_HOMEWORK_HTML_H
#define HANOI_HOMEWORK_HTML_H

#include <glib.h>

/* html is UTF-8. The page's own scripts go into script, each on the lines that it has in the page.
 * The caller g_frees the text. */
char *text_of_html(const char *html, GString *script);

#endif
