/* Cuts a program in any of the five languages into tokens. */
#ifndef LANG_SYNTAX_LEX_H
#define LANG_SYNTAX_LEX_H

#include "lang/syntax/token.h"

/* An array of Token, with no TOKEN_END. Names and strings belong to the tree. */
GArray *lex(SyntaxTree *tree);

/* Gives brackets their partners, and says whether every brace found one. */
bool lex_pair_brackets(GArray *tokens);

/* Drops the TOKEN_NEWLINEs that stand inside brackets. */
void lex_join_lines(GArray *tokens);

#endif
