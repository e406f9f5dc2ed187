/*
 * Parses a program in any of five languages. This is the way in to the folder: lex.c cuts the text
 * into tokens, macro.c obeys C's directives, and parse.c builds the tree that tree.h describes.
 */
#ifndef LANG_SYNTAX_SYNTAX_H
#define LANG_SYNTAX_SYNTAX_H

#include "lang/syntax/tree.h"

/* Copies the text, which is UTF-8 with \n at the ends of lines. It never fails. */
SyntaxTree *syntax_parse(const char *text, Dialect dialect);
void syntax_free(SyntaxTree *tree);

#endif
