/*
 * Looks at programs, and at what they and their toolchains print, with regular expressions.
 *
 * A text is taken as bytes, since it need not be UTF-8, and ^ and $ match at each of its lines.
 * Strings that are returned are the caller's to g_free.
 */
#ifndef LANG_RUN_REGEX_H
#define LANG_RUN_REGEX_H

#include <stdbool.h>

#include "lang/syntax/sources.h"

GRegex *regex_compile(const char *pattern);

bool regex_is_in(const char *pattern, const char *text);
bool regex_is_in_sources(const char *pattern, const Sources *sources);

/* For words in any language: here the text is UTF-8, and case does not matter. */
bool regex_is_in_prose(const char *pattern, const char *text);

/* What the first group matched; NULL if the pattern is not there. */
char *regex_find(const char *pattern, const char *text);

/* What the first group matched, each time. */
GStrv regex_find_all(const char *pattern, const char *text);

void regex_replace(GString *text, const char *pattern, const char *replacement);

#endif
