/* What the files of the lexer share. */
#ifndef LANG_SYNTAX_LEXER_H
#define LANG_SYNTAX_LEXER_H

#include "lang/syntax/token.h"

typedef struct {
    SyntaxTree *tree;
    GArray *tokens;
    GString *scratch;
    const char *at;
    const char *counted; /* the place that line describes */
    int line, indent;
    bool starts_line;
    bool is_page;     /* HTML, of which only the scripts count */
    int templates;    /* how many are open */
    ptrdiff_t credit; /* bytes that may yet be read again after something unclosed */
} Lexer;

static inline bool lexing(const Lexer *lexer, unsigned dialects)
{
    return dialect_in(lexer->tree->dialect, dialects);
}

static inline bool starts_with(const char *at, const char *prefix)
{
    return *at == *prefix && strncmp(at, prefix, strlen(prefix)) == 0;
}

/* Steps over this character, if it is next. */
static inline void lex_skip(Lexer *lexer, char character)
{
    if (*lexer->at == character)
        lexer->at++;
}

/* Adds the token that runs from start to lexer->at. The pointer lasts until the next is added. */
Token *lex_emit(Lexer *lexer, TokenKind kind, const char *start);

/* Gives up on a literal or comment that never closes, and goes on after its first line. */
void lex_unclosed(Lexer *lexer, const char *start);

void lex_space(Lexer *lexer);
void lex_token(Lexer *lexer);
void lex_number(Lexer *lexer);

/* These return false, and read nothing, if no such literal starts here. */
bool lex_string(Lexer *lexer);
bool lex_regex(Lexer *lexer);

bool lex_is_keyword(Dialect dialect, const char *word);

/* The longest mark that starts here; or NULL. */
const char *lex_mark_at(Dialect dialect, const char *at);

#endif
