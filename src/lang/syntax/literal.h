/*
 * A call as a user types it, with literals for its arguments: merge_sort([5, 2, 4]). The spellings
 * of all five languages are taken, and so are full-width signs and curly quotes.
 */
#ifndef LANG_SYNTAX_LITERAL_H
#define LANG_SYNTAX_LITERAL_H

#include <glib.h>

#include "hanoi.h"

typedef enum {
    LITERAL_INTEGER,
    LITERAL_REAL,
    LITERAL_STRING,
    LITERAL_BOOLEAN,
    LITERAL_NULL,
    LITERAL_LIST,
} LiteralKind;

typedef struct {
    LiteralKind kind;

    /* A number in decimal, of any size, with no + or leading zero; a string, with its escapes
     * undone; "true", "false" or "null". NULL for a list. */
    char *text;

    bool is_character; /* a string of one character, in single quotes */
    GPtrArray *items;  /* of a list: Literals */
    char bracket;      /* that opens a list: [, { or ( */
    char *keyword;     /* of an argument that is given as NAME=VALUE; otherwise NULL */
} Literal;

typedef struct {
    char *name;           /* it may have parts, as Tree.height has */
    GPtrArray *arguments; /* of Literal */
} LiteralCall;

/* Whether the text begins as a call does: with a name and a bracket. */
bool literal_looks_like_call(const char *text);

LiteralCall *literal_call_parse(const char *text, HanoiError *error);
void literal_call_free(LiteralCall *call);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiteralCall, literal_call_free)

/* Whether any argument is given as NAME=VALUE. */
bool literal_call_has_keyword(const LiteralCall *call);

/* One of a call's arguments, or of a list's items. */
static inline const Literal *literal_at(const GPtrArray *literals, guint index)
{
    return literals->pdata[index];
}

/* False if it is no integer, or does not fit. */
bool literal_to_integer(const Literal *literal, gint64 *value);

#endif
