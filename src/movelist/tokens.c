#include "movelist/tokens.h"

#include <string.h>

#include "base/text.h"
#include "movelist/cells.h"

typedef enum { SIGN, DIGIT, LETTER, IDEOGRAPH } Class;

typedef struct {
    gunichar narrow;
    Class class;
    const char *next;
} Character;

static inline Character character_at(const char *at)
{
    if ((unsigned char)*at < 0x80)
        return (Character){(gunichar)*at,
                           g_ascii_isdigit(*at)   ? DIGIT
                           : g_ascii_isalpha(*at) ? LETTER
                                                  : SIGN,
                           at + 1};
    gunichar narrow = text_narrow_character(g_utf8_get_char(at));
    Class class = narrow >= '0' && narrow <= '9' ? DIGIT : SIGN;
    if (g_unichar_isalpha(narrow))
        class = g_unichar_iswide(narrow) ? IDEOGRAPH : LETTER;
    return (Character){narrow, class, g_utf8_next_char(at)};
}

/* Returns what follows the token. */
static const char *read_token(const char *at, bool parts_letters, Token *token)
{
    Character c = character_at(at);
    Class class = c.class;
    size_t length = 0;
    token->value = 0;
    token->is_number = class == DIGIT;
    do {
        if (class == DIGIT)
            token->value = MIN(token->value, UINT64_MAX / 16) * 10 + (c.narrow - '0');
        else
            token->value = word_hash_add(token->value, c.narrow);
        if (c.narrow < 0x80 && length + 1 < TOKEN_TEXT_SIZE)
            token->text[length++] = (char)c.narrow;
        else if (length + 4 < TOKEN_TEXT_SIZE)
            length += (size_t)g_unichar_to_utf8(c.narrow, token->text + length);
        at = c.next;
        c = character_at(at);
    } while (c.class == class && class != IDEOGRAPH && !(parts_letters && class == LETTER));
    token->text[length] = '\0';
    return at;
}

static void end_record(Cutter *cutter)
{
    cutter->take(&cutter->record, cutter->context);
    cutter->record.count = 0;
}

/* A move among many other words stands first or last. */
static void drop_middle_token(Cutter *cutter)
{
    Record *record = &cutter->record;
    Token *middle = &record->tokens[MAX_RECORD_TOKENS / 2];
    if (cutter->lose != NULL)
        cutter->lose(middle, record->line, cutter->context);

    memmove(middle, middle + 1, (MAX_RECORD_TOKENS / 2 - 1) * sizeof(Token));
    record->count--;
}

static const char *add_token(Cutter *cutter, const char *at, uint64_t line)
{
    Record *record = &cutter->record;
    if (record->count == MAX_RECORD_TOKENS)
        drop_middle_token(cutter);

    Token *token = &record->tokens[record->count];
    at = read_token(at, cutter->cutting.parts_letters, token);
    if (cutter->cutting.is_by_pairs && *g_utf8_next_char(token->text) != '\0')
        return at;
    record->line = record->count == 0 ? line : record->line;
    record->count++;
    if (cutter->cutting.is_by_pairs && record->count == 2)
        end_record(cutter);
    return at;
}

/* A number and three names in brackets show a call, as in hanoi(2, A, C, B), and not a move. */
static const char *skip_call(Record *record, const char *line, const char *bracket)
{
    int commas = 0;
    const char *end = bracket + 1 + strcspn(bracket + 1, "()");
    for (const char *at = bracket; at < end; at++)
        commas += *at == ',';
    bool follows_name = bracket > line && g_ascii_isalnum(bracket[-1]);
    const char *second = bracket + 1 + strspn(bracket + 1, "0123456789");
    bool has_one_number = *second == ',' && !g_ascii_isdigit(second[strspn(second, ", ")]);
    if (!follows_name || !has_one_number || commas < 3 || *end != ')')
        return bracket + 1;
    record->count -= record->count > 0;
    return end;
}

void cutter_feed(Cutter *cutter, const char *line, uint64_t number)
{
    if (cutter->cutting.delimiter != '\0') {
        cells_to_record(line, cutter->cutting, &cutter->record);
        cutter->record.line = number;
        end_record(cutter);
        return;
    }

    bool is_blank = true;
    for (const char *at = line; *at != '\0';) {
        Character c = character_at(at);
        if (c.class != SIGN) {
            at = add_token(cutter, at, number);
            is_blank = false;
            continue;
        }
        at = *at == '\033' ? text_after_colour_code(at)
             : *at == '('  ? skip_call(&cutter->record, line, at)
                           : c.next;
        if (c.narrow == (gunichar)cutter->cutting.separator && cutter->record.count > 0)
            end_record(cutter);
    }
    if (!cutter->cutting.spans_lines && (cutter->record.count > 0 || is_blank))
        end_record(cutter);
}

Record record_of(const char *text, bool parts_letters)
{
    Cutter cutter = {.cutting = {.spans_lines = true, .parts_letters = parts_letters}};
    cutter_feed(&cutter, text, 0);
    return cutter.record;
}
