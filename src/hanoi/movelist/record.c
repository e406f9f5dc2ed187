/* Cutting lines into records. */
#include "hanoi/movelist/record.h"

#include <string.h>

#include "hanoi/movelist/cells.h"
#include "hanoi/movelist/character.h"

static void end_record(Tokenizer *tokenizer)
{
    tokenizer->take_record(&tokenizer->record, tokenizer->context);
    tokenizer->record.count = 0;
}

/* A move among many other words stands first or last. */
static void drop_middle_token(Tokenizer *tokenizer)
{
    enum { MIDDLE = MAX_RECORD_TOKENS / 2, TOKENS_AFTER_MIDDLE = MAX_RECORD_TOKENS - MIDDLE - 1 };
    Record *record = &tokenizer->record;
    Token *middle = &record->tokens[MIDDLE];
    if (tokenizer->lose_token != NULL)
        tokenizer->lose_token(middle, record->line, tokenizer->context);

    memmove(middle, middle + 1, TOKENS_AFTER_MIDDLE * sizeof(Token));
    record->count--;
}

/* Returns what follows the token. */
static const char *add_token(Tokenizer *tokenizer, const char *line, const char *at,
                             uint64_t line_number)
{
    const Syntax *syntax = &tokenizer->syntax;
    Record *record = &tokenizer->record;
    if (record->count == MAX_RECORD_TOKENS)
        drop_middle_token(tokenizer);

    Token *token = &record->tokens[record->count];
    const char *next = token_read(line, at, syntax->breaks, token);
    if (syntax->is_by_pairs && !token_is_one_character(token)) {
        /* The word is dropped, but not the way that it points. */
        if (g_ascii_strcasecmp(token->text, "to") == 0)
            tokenizer->arrow = ARROW_FORWARD;
        else if (g_ascii_strcasecmp(token->text, "from") == 0)
            tokenizer->arrow = ARROW_BACKWARD;
        return next;
    }

    token->arrow = tokenizer->arrow;
    tokenizer->arrow = NO_ARROW;

    if (record->count == 0)
        record->line = line_number;
    record->count++;

    if (syntax->is_by_pairs && record->count == 2)
        end_record(tokenizer);
    return next;
}

/* A number and three names in brackets show a call, as in hanoi(2, A, C, B), and not a move.
 * Returns its closing bracket, or NULL if this opening one starts no call. */
static const char *end_of_call(const char *line, const char *bracket)
{
    enum { FEWEST_COMMAS = 3 };
    const char *arguments = bracket + 1;
    const char *end = arguments + strcspn(arguments, "()");
    bool follows_name = bracket > line && g_ascii_isalnum(bracket[-1]);
    if (!follows_name || *end != ')')
        return NULL;

    const char *comma = arguments + strspn(arguments, "0123456789");
    const char *second_argument = comma + strspn(comma, ", ");
    if (*comma != ',' || g_ascii_isdigit(*second_argument))
        return NULL;

    int commas = 0;
    for (const char *at = arguments; at < end; at++)
        if (*at == ',')
            commas++;
    return commas >= FEWEST_COMMAS ? end : NULL;
}

/* Drops a call and its name, or else just the bracket. Returns where to go on. */
static const char *skip_call(Record *record, const char *line, const char *bracket)
{
    const char *end = end_of_call(line, bracket);
    if (end == NULL)
        return bracket + 1;

    if (record->count > 0)
        record->count--;
    return end;
}

/* A row has a token for each column, or none if it is empty. */
static void feed_row(Tokenizer *tokenizer, const char *line, uint64_t line_number)
{
    const Syntax *syntax = &tokenizer->syntax;
    Record *record = &tokenizer->record;
    g_autoptr(GString) cell = g_string_new(NULL);
    bool is_empty = true;

    const char *at = line;
    for (int column = 0; column < syntax->columns; column++) {
        g_string_truncate(cell, 0);
        if (at != NULL)
            row_next_cell(&at, syntax->delimiter, cell);

        record->tokens[column] = cell_token(cell->str);
        if (cell->len > 0)
            is_empty = false;
    }

    record->count = is_empty ? 0 : syntax->columns;
    record->line = line_number;
    end_record(tokenizer);
}

/* The last arrowhead counts, so <-> points forward. A lone < is likelier a bracket. */
static void note_arrow(Tokenizer *tokenizer, Character sign)
{
    gunichar code = sign.code;
    bool has_shaft = *sign.next == '-' || *sign.next == '=' || *sign.next == '<';
    if (code == '>' || code == U'→' || code == U'⇒' || code == U'➡')
        tokenizer->arrow = ARROW_FORWARD;
    else if ((code == '<' && has_shaft) || code == U'←' || code == U'⇐' || code == U'⬅')
        tokenizer->arrow = ARROW_BACKWARD;
}

void tokenizer_feed(Tokenizer *tokenizer, const char *line, uint64_t line_number)
{
    const Syntax *syntax = &tokenizer->syntax;
    Record *record = &tokenizer->record;
    if (syntax_is_table(*syntax)) {
        feed_row(tokenizer, line, line_number);
        return;
    }

    bool is_blank = true;
    const char *at = line;
    while (*at != '\0') {
        Character character = character_at(at);
        if (character.class != CHARACTER_SIGN) {
            at = add_token(tokenizer, line, at, line_number);
            is_blank = false;
            continue;
        }

        note_arrow(tokenizer, character);
        if (*at == ESCAPE)
            at = text_after_colour_code(at);
        else if (*at == '(')
            at = skip_call(record, line, at);
        else
            at = character.next;

        if (character.code == (gunichar)syntax->separator && record->count > 0)
            end_record(tokenizer);
    }

    if (!syntax->spans_lines && (record->count > 0 || is_blank))
        end_record(tokenizer);
}

Record record_with_breaks(const char *text, WordBreaks breaks)
{
    /* With this syntax no record ever ends, so all the tokens stay in the tokenizer's. */
    Tokenizer tokenizer = {.syntax = {.breaks = breaks, .spans_lines = true}};
    tokenizer_feed(&tokenizer, text, 0);
    return tokenizer.record;
}

Record record_of(const char *text)
{
    return record_with_breaks(text, (WordBreaks){0});
}

static void keep_record(const Record *record, void *context)
{
    GPtrArray *records = context;
    bool may_be_move = record->count > 1 && record->count < MAX_RECORD_TOKENS;
    if (may_be_move && records->len < MOST_RECORDS)
        g_ptr_array_add(records, g_memdup2(record, sizeof *record));
}

GPtrArray *records_of_lines(const GPtrArray *lines, Syntax syntax)
{
    GPtrArray *records = g_ptr_array_new_with_free_func(g_free);
    Tokenizer tokenizer = {.syntax = syntax, .take_record = keep_record, .context = records};
    for (guint i = 0; i < lines->len && records->len < MOST_RECORDS; i++)
        tokenizer_feed(&tokenizer, lines->pdata[i], i + 1);
    return records;
}
