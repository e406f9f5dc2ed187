/* A record is the tokens that might be one move. A tokenizer cuts lines into records. */
#ifndef HANOI_MOVELIST_RECORD_H
#define HANOI_MOVELIST_RECORD_H

#include "hanoi/movelist/token.h"

enum {
    MAX_RECORD_TOKENS = 48,
    MOST_RECORDS = 600, /* that are searched for a pattern */
};

typedef struct {
    Token tokens[MAX_RECORD_TOKENS];
    int count; /* MAX_RECORD_TOKENS if there were that many or more, of which the middle are lost */
    uint64_t line;
} Record;

/* Where words and records end. With all zeros, a record is the words of one line. */
typedef struct {
    WordBreaks breaks;
    char separator;   /* ends a record, besides the end of a line; or 0 */
    bool spans_lines; /* the end of a line does not, as in indented JSON */
    bool is_by_pairs; /* every two one-character words are a record; longer ones are dropped */
    char delimiter;   /* in a table, where each cell is one token; or 0 */
    int columns;
} Syntax;

static inline bool syntax_is_table(Syntax syntax)
{
    return syntax.delimiter != '\0';
}

static inline bool syntax_breaks_words(Syntax syntax)
{
    return syntax.breaks.at_letters || syntax.breaks.at_capitals;
}

typedef struct {
    Syntax syntax;
    void (*take_record)(const Record *record, void *context);

    /* Is told of each token that a full record drops. May be NULL. */
    void (*lose_token)(const Token *token, uint64_t line, void *context);
    void *context;

    Record record; /* so far */
    Arrow arrow;   /* since the last token */
} Tokenizer;

/* Passes on each record that ends in this line. A blank line is a record with no tokens. */
void tokenizer_feed(Tokenizer *tokenizer, const char *line, uint64_t line_number);

/* The tokens of one short text. */
Record record_with_breaks(const char *text, WordBreaks breaks);
Record record_of(const char *text);

/* The first MOST_RECORDS records that are of a length to be moves. The caller unrefs the array. */
GPtrArray *records_of_lines(const GPtrArray *lines, Syntax syntax);

/* One token of one record in such an array. */
static inline const Token *records_token(const GPtrArray *records, guint index, int place)
{
    const Record *record = records->pdata[index];
    return &record->tokens[place];
}

#endif
