/* A token of any of the five languages, and ways to ask what it is. */
#ifndef LANG_SYNTAX_TOKEN_H
#define LANG_SYNTAX_TOKEN_H

#include <string.h>

#include "lang/syntax/tree.h"

typedef enum {
    TOKEN_END,
    TOKEN_NAME,
    TOKEN_KEYWORD,
    TOKEN_MARK,
    TOKEN_INTEGER,
    TOKEN_REAL,
    TOKEN_STRING,
    TOKEN_OPAQUE,  /* a literal whose value we do not model */
    TOKEN_NEWLINE, /* ends a statement in Python */
    TOKEN_BAD,     /* such as an unclosed quote. No rule accepts it */
} TokenKind;

typedef struct {
    uint8_t kind; /* a TokenKind */
    Type type;
    bool starts_line;
    bool is_expanded;
    int line, start, end;
    int indent;       /* of its line */
    int partner;      /* how many tokens further on this bracket closes; 0 if it never does */
    const char *text; /* of a name, keyword or mark; otherwise empty */
    union {
        int64_t number;
        double real;
        const char *string;
    };
} Token;

/* `a${b}` and f"a{b}" come out as this mark and then the tokens of: "a" ( b ) ) */
#define TEMPLATE_MARK "`("

/* Sets of dialects, for tables. */
enum {
    IN_C = 1 << DIALECT_C,
    IN_CPP = 1 << DIALECT_CPP,
    IN_JAVA = 1 << DIALECT_JAVA,
    IN_PYTHON = 1 << DIALECT_PYTHON,
    IN_SCRIPT = 1 << DIALECT_JAVASCRIPT,
    IN_C_CPP = IN_C | IN_CPP,
    IN_TYPED = IN_C_CPP | IN_JAVA,
    IN_BRACED = IN_TYPED | IN_SCRIPT,
    IN_ALL = IN_BRACED | IN_PYTHON,
};

static inline bool dialect_in(Dialect dialect, unsigned set)
{
    return (set >> dialect & 1) != 0;
}

static inline bool token_is(const Token *token, const char *text)
{
    return token->text[0] == text[0] && strcmp(token->text, text) == 0;
}

static inline bool token_among(const Token *token, const char *const *texts)
{
    for (; *texts != NULL; texts++)
        if (token_is(token, *texts))
            return true;
    return false;
}

#define TOKEN_IS_ANY(token, ...) token_among(token, (const char *const[]){__VA_ARGS__, NULL})

/* The token after this one, or after its partner if it opens a bracket. */
static inline const Token *token_past(const Token *token)
{
    return token + token->partner + 1;
}

#endif
