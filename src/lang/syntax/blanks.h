/* What pasted code picks up that means nothing: odd white space, and the labels of web pages. */
#ifndef LANG_SYNTAX_BLANKS_H
#define LANG_SYNTAX_BLANKS_H

/* How many bytes of white space, other than a newline, make the character here; or 0. */
int blank_length(const char *at);

/* Steps over the label of a web page's Copy button, if one is glued to the code on this line. */
const char *skip_copy_label(const char *line);

#endif
