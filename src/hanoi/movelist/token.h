/*
 * A token is a word or a number. Signs are dropped, since people spell an arrow in many ways, even
 * within one list: only the way that it points is kept. Each Chinese character is a word, as
 * nothing parts them.
 */
#ifndef HANOI_MOVELIST_TOKEN_H
#define HANOI_MOVELIST_TOKEN_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

enum { TOKEN_TEXT_SIZE = 23 };

typedef enum { NO_ARROW, ARROW_FORWARD, ARROW_BACKWARD } Arrow;

typedef struct {
    uint64_t value; /* a number's own; a word's hash, which ignores case and width */
    bool is_number;
    char text[TOKEN_TEXT_SIZE]; /* its start, to show */
    Arrow arrow;                /* among the signs before it */
} Token;

/* Where a word ends, besides at a sign. */
typedef struct {
    bool at_letters;  /* each letter is a word, as in AC */
    bool at_capitals; /* each capital within a word is one, as in fromAtoC */
} WordBreaks;

static inline bool token_equal(const Token *a, const Token *b)
{
    return a->value == b->value && a->is_number == b->is_number;
}

/* A word's value with one more character: a step of the FNV-1a hash, in lower case. */
static inline uint64_t word_hash_add(uint64_t hash, gunichar character)
{
    enum { LAST_ASCII = 0x7F, LOWER_CASE_BIT = 0x20 };
    const uint64_t fnv_prime = 0x100000001B3U;

    if (character <= LAST_ASCII)
        return (hash ^ (character | LOWER_CASE_BIT)) * fnv_prime;
    return (hash ^ g_unichar_tolower(character)) * fnv_prime;
}

static inline bool token_is_one_character(const Token *token)
{
    return *g_utf8_next_char(token->text) == '\0';
}

/* One of A to Z. */
bool token_is_capital(const Token *token);

/* words ends with NULL. Case is ignored. */
bool token_is_among(const Token *token, const char *const *words);

/* Where the next token starts, past any signs and colour codes; or the text's end. */
const char *token_start(const char *at);

bool text_has_tokens(const char *text);

/* Reads the token that starts at a place within the text, and returns what follows it. */
const char *token_read(const char *text, const char *at, WordBreaks breaks, Token *token);

#endif
