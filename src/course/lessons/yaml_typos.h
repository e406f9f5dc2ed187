/* Errors in typing YAML, such as a tab or a Chinese colon, for which libyaml's words mislead. */
#ifndef COURSE_LESSONS_YAML_TYPOS_H
#define COURSE_LESSONS_YAML_TYPOS_H

#include "hanoi.h"

/* Text copied from a web page is indented with no-break spaces, which YAML takes for letters. The
 * caller g_frees the result. */
char *yaml_mend_indents(const char *text);

/* If a text that should have been a key, or keys, has a typo, changes the error to name it. */
bool yaml_name_typo(const char *key, HanoiError *error);

/* The same for a syntax error at *line, whose cause may be on the line before. Lines up to
 * text_end are someone's own words, and so have no typos. */
void yaml_name_typo_near(const char *text, int text_end, int *line, HanoiError *error);

/* Whether a text, read from this line, lost its end to a # that opens no usual comment: "lab #3".
 */
bool yaml_is_cut_by_comment(const char *line, const char *text);

#endif
