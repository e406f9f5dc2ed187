/* The five languages. */
#ifndef LANG_SYNTAX_DIALECT_H
#define LANG_SYNTAX_DIALECT_H

typedef enum {
    DIALECT_NONE,
    DIALECT_C,
    DIALECT_CPP,
    DIALECT_JAVA,
    DIALECT_PYTHON,
    DIALECT_JAVASCRIPT,
} Dialect;

/* Which language the text is a program in, if any. */
Dialect dialect_of(const char *text);

/* The usual one, such as ".py". */
const char *language_extension(Dialect language);

#endif
