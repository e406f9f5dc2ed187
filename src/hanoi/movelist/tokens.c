#include "hanoi/movelist/tokens.h"

#include <string.h>

#include "base/text.h"
#include "hanoi/movelist/cells.h"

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

const char *token_start(const char *at)
{
    while (*at != '\0' && character_at(at).class == SIGN)
        at = *at == '\033' ? text_after_colour_code(at) : character_at(at).next;
    return at;
}

/* In fromAtoC or AtoC, the capital at at is a name. In Move it is not. */
static bool is_lone_capital(const char *text, const char *at)
{
    if (!g_ascii_isupper(*at))
        return false;

    bool follows_colour_code = at - text > 1 && at[-1] == 'm' && g_ascii_isdigit(at[-2]);
    if (at > text && g_ascii_isalpha(at[-1]) && !follows_colour_code)
        return true;

    for (at++; g_ascii_isalpha(*at); at++)
        if (g_ascii_isupper(*at))
            return true;
    return false;
}

/* A total or a time, such as 7.0 or 1.04858e+06, is one number. Within a line, "1.0" may as well be
 * step 1 and peg 0. Returns what follows it, or NULL if there is none at at. */
static const char *read_decimal(const char *at, Token *token)
{
    char *end = NULL;
    double value = g_ascii_strtod(at, &end);
    size_t length = (size_t)(end - at);
    bool has_exponent = strcspn(at, "eE") < length;
    if (!has_exponent && end[strspn(end, " \t")] != '\0')
        return NULL;

    token->value = (uint64_t)MIN(value, (double)INT64_MAX);
    g_strlcpy(token->text, at, MIN(length + 1, TOKEN_TEXT_SIZE));
    return end;
}

const char *token_read(const char *text, const char *at, Cutting cutting, Token *token)
{
    const char *start = at;
    Character c = character_at(at);
    Class class = c.class;
    bool is_one_character = class == IDEOGRAPH || (class == LETTER && cutting.parts_letters) ||
                            (cutting.parts_capitals && is_lone_capital(text, at));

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
    } while (c.class == class && !is_one_character &&
             !(cutting.parts_capitals && g_ascii_isupper(*at)));
    token->text[length] = '\0';

    if (*at != '.' || !g_ascii_isdigit(*start) || !g_ascii_isdigit(at[1]))
        return at;
    const char *end = read_decimal(start, token);
    return end != NULL ? end : at;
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

static const char *add_token(Cutter *cutter, const char *text, const char *at, uint64_t line)
{
    Record *record = &cutter->record;
    if (record->count == MAX_RECORD_TOKENS)
        drop_middle_token(cutter);

    Token *token = &record->tokens[record->count];
    at = token_read(text, at, cutter->cutting, token);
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
            at = add_token(cutter, line, at, number);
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

Record record_as_cut(const char *text, Cutting cutting)
{
    Cutter cutter = {.cutting = {.spans_lines = true,
                                 .parts_letters = cutting.parts_letters,
                                 .parts_capitals = cutting.parts_capitals}};
    cutter_feed(&cutter, text, 0);
    return cutter.record;
}

Record record_of(const char *text, bool parts_letters)
{
    return record_as_cut(text, (Cutting){.parts_letters = parts_letters});
}
