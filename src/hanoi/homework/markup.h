/* What the readers of Word files and of web pages share: looking at XML, and laying out lines. */
#ifndef HANOI_HOMEWORK_MARKUP_H
#define HANOI_HOMEWORK_MARKUP_H

#include <glib.h>
#include <libxml/tree.h>
#include <stdbool.h>

/* names has a space after every name. */
bool node_is_element(const xmlNode *node, const char *names);

/* For the caller to g_free. Empty if there is none. */
char *node_attribute(const xmlNode *node, const char *name);

/* Empty for any node but one of text. */
const char *node_content(const xmlNode *node);

bool plain_text_ends_with(const GString *text, char character);

/* Ends the line, unless it is empty. */
void plain_text_end_line(GString *text);

/* start is where the cell's text begins. */
void plain_text_end_cell(GString *text, size_t start);
void plain_text_end_row(GString *text);

/* Frees the GString, and returns its text for the caller to g_free. */
char *plain_text_finish(GString *text);

#endif
