/* The text of a Word file or a web page, a line for each paragraph or row of a table. The caller
 * g_frees it. */
#ifndef HANOI_HOMEWORK_DOCUMENT_H
#define HANOI_HOMEWORK_DOCUMENT_H

#include "hanoi/homework/archive.h"

/* libxml2 must be set up before any thread uses it. */
void documents_prepare(void);

char *word_text(GBytes *docx, Allowance *allowance, HanoiError *error);

/* html is UTF-8. The page's own scripts go into script, each on the lines that it has in the page.
 */
char *html_text(const char *html, GString *script);

#endif
