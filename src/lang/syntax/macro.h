/* As much of C's preprocessor as a single file needs. */
#ifndef LANG_SYNTAX_MACRO_H
#define LANG_SYNTAX_MACRO_H

#include "lang/syntax/token.h"

/* Frees the tokens, and returns what is left when directives are obeyed and macros expanded. */
GArray *macro_expand(SyntaxTree *tree, GArray *tokens);

typedef struct {
    const Token *parameters; /* the ( before them; NULL if the macro takes none */
    const Token *body, *end;
} Macro;

typedef enum { CONDITION_FALSE, CONDITION_TRUE, CONDITION_UNKNOWN } Condition;

/* Judges the tokens after an #if. The table leads from names to Macros. */
Condition macro_condition(GHashTable *macros, const Token *first, const Token *end);

#endif
