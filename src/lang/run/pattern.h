/* Looks at programs and at toolchains' messages with regular expressions. In a pattern, ^ and $
 * match at each line. Strings that are returned are the caller's to g_free. */
#ifndef LANG_RUN_PATTERN_H
#define LANG_RUN_PATTERN_H

#include <stdbool.h>

#include "lang/syntax/sources.h"

GRegex *pattern_compile(const char *pattern);
bool pattern_is_in(const char *pattern, const char *text);

/* What the first group matched; NULL if the pattern is not there. */
char *pattern_find(const char *pattern, const char *text);

/* What the first group matched, each time. */
GStrv pattern_find_all(const char *pattern, const char *text);

void pattern_replace(GString *text, const char *pattern, const char *replacement);

/* The same, but not in comments or strings, and with the replacement taken literally. */
void pattern_replace_in_code(GString *text, Dialect language, const char *pattern,
                             const char *replacement);

/* The text with spaces in place of comments and of what strings hold. Nothing moves. */
char *code_only(Dialect language, const char *text);

/* That of all the files, one after another. */
char *code_of_sources(const Sources *sources);

#endif
