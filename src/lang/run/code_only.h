/* A program's text without its comments and strings, in which a search finds only real code. */
#ifndef LANG_RUN_CODE_ONLY_H
#define LANG_RUN_CODE_ONLY_H

#include "lang/syntax/sources.h"

/* The text with spaces in place of comments and of what strings hold, so that nothing moves. The
 * caller g_frees it. */
char *code_only(Dialect language, const char *text);

/* The same, but a string becomes all quotation marks, so that none of its lines looks blank. */
char *code_mask(const char *text, Dialect language);

/* How many more brackets the result of either opens than it closes. */
int code_bracket_balance(const char *masked);

/* The code_only of all the files, one after another. */
char *code_of_sources(const Sources *sources);

/* Replaces each match of a regular expression that is not in a comment or a string. The replacement
 * is taken literally. */
void replace_in_code(GString *text, Dialect language, const char *pattern, const char *replacement);

#endif
