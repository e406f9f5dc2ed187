/* The five languages. */
#ifndef LANG_SYNTAX_DIALECT_H
#define LANG_SYNTAX_DIALECT_H

#include <stdbool.h>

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

/* As a sentence names it, such as "C++". */
const char *language_title(Dialect language);

/* Python and JavaScript declare no types, and need no main function. */
static inline bool language_is_script(Dialect language)
{
    return language == DIALECT_PYTHON || language == DIALECT_JAVASCRIPT;
}

/* "solve" for "Solution.solve" and for "Tower::solve". It points into the name. */
const char *unqualified_name(const char *name);

#endif
