/* A lesson's text, with its placeholders filled in from a run. */
#ifndef COURSE_PLACEHOLDERS_FILL_H
#define COURSE_PLACEHOLDERS_FILL_H

#include "course/placeholders/value.h"

/* Fails for a placeholder that is written wrongly, or has no value in this run. Otherwise the value
 * is a text, which may be empty. */
bool fill_placeholders(const Subject *subject, const char *text, Value *filled, HanoiError *error);

/* The same for sentences, whose marks become styles of the text. */
bool fill_prose(const Subject *subject, const char *text, Value *filled, HanoiError *error);

/* The same for format 1, which knows only the figures of a run. Other braces are text there. */
bool fill_figures(const Subject *subject, const char *text, Value *filled, HanoiError *error);

/* What the author wrote outside all placeholders. The caller g_frees it. */
char *text_outside_placeholders(const char *text);

#endif
