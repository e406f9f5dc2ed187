/*
 * Cuts lines into records of words and numbers. Signs are dropped, since people spell an arrow in
 * many ways, even within one list. Each Chinese character is a word, as nothing parts them.
 */
#ifndef HANOI_MOVELIST_TOKENS_H
#define HANOI_MOVELIST_TOKENS_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

enum { TOKEN_TEXT_SIZE = 23, MAX_RECORD_TOKENS = 48 };

typedef struct {
    uint64_t value; /* a number's own; a word's hash, which ignores case and width */
    bool is_number;
    char text[TOKEN_TEXT_SIZE]; /* its start, to show */
} Token;

static inline bool token_equal(const Token *a, const Token *b)
{
    return a->value == b->value && a->is_number == b->is_number;
}

/* A word's value with one more character. */
static inline uint64_t word_hash_add(uint64_t hash, gunichar character)
{
    gunichar lower = character < 0x80 ? character | 0x20U : g_unichar_tolower(character);
    return (hash ^ lower) * 0x100000001B3U;
}

/* What might be one move. */
typedef struct {
    Token tokens[MAX_RECORD_TOKENS];
    int count; /* MAX_RECORD_TOKENS if there were that many or more, of which the middle are lost */
    uint64_t line;
} Record;

/* Where a record ends. */
typedef struct {
    char separator;      /* besides the end of a line; or 0 */
    bool spans_lines;    /* and not at the end of a line, as in indented JSON */
    bool parts_letters;  /* each letter is a word, as in AC */
    bool parts_capitals; /* each capital within a word is one, as in fromAtoC */
    bool is_by_pairs;    /* after every two one-character words; longer ones are dropped */
    char delimiter;      /* in a table, where each cell is one token; or 0 */
    int columns;
} Cutting;

typedef struct {
    Cutting cutting;
    Record record;
    void (*take)(const Record *record, void *context);
    void (*lose)(const Token *token, uint64_t line,
                 void *context); /* from a full record; or NULL */
    void *context;
} Cutter;

/* Passes each record that ends in this line to take. A blank line is a record with no tokens. */
void cutter_feed(Cutter *cutter, const char *line, uint64_t number);

/* The tokens of one short text. */
Record record_of(const char *text, bool parts_letters);

/* The same, with words parted as the cutting parts them. */
Record record_as_cut(const char *text, Cutting cutting);

/* Where the next token starts, past any signs and colour codes; or the text's end. */
const char *token_start(const char *at);

/* Reads the token that starts at at, within text, and returns what follows it. */
const char *token_read(const char *text, const char *at, Cutting cutting, Token *token);

#endif
