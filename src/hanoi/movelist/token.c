/* Reading one word or number from a line. */
#include "hanoi/movelist/token.h"

#include <string.h>

#include "hanoi/movelist/character.h"

enum { LONGEST_UTF8_CHARACTER = 4 };

/* A number is held down to this before each digit is added, so that it cannot overflow. */
static const uint64_t LARGEST_GROWING_NUMBER = UINT64_MAX / 16;

bool token_is_capital(const Token *token)
{
    return g_ascii_isupper(token->text[0]) && token->text[1] == '\0';
}

bool token_is_among(const Token *token, const char *const *words)
{
    for (; *words != NULL; words++)
        if (g_ascii_strcasecmp(token->text, *words) == 0)
            return true;
    return false;
}

const char *token_start(const char *at)
{
    while (*at != '\0') {
        Character character = character_at(at);
        if (character.class != CHARACTER_SIGN)
            break;
        at = *at == ESCAPE ? text_after_colour_code(at) : character.next;
    }
    return at;
}

bool text_has_tokens(const char *text)
{
    return *token_start(text) != '\0';
}

/* In fromAtoC or AtoC, the A is a name. In Move, the M is not. */
static bool is_lone_capital(const char *text, const char *at)
{
    if (!g_ascii_isupper(*at))
        return false;

    bool follows_letter = at > text && g_ascii_isalpha(at[-1]);
    bool follows_colour_code = at - text > 1 && at[-1] == 'm' && g_ascii_isdigit(at[-2]);
    if (follows_letter && !follows_colour_code)
        return true;

    for (const char *later = at + 1; g_ascii_isalpha(*later); later++)
        if (g_ascii_isupper(*later))
            return true;
    return false;
}

static bool is_word_by_itself(const char *text, const char *at, CharacterClass class,
                              WordBreaks breaks)
{
    if (class == CHARACTER_IDEOGRAPH)
        return true;
    if (breaks.at_letters && class == CHARACTER_LETTER)
        return true;
    return breaks.at_capitals && is_lone_capital(text, at);
}

/* Adds a character to the token's text, if there is room. Returns the text's new length. */
static inline size_t append_character(Token *token, size_t length, gunichar code)
{
    if (code < FIRST_NON_ASCII && length + 1 < TOKEN_TEXT_SIZE) {
        token->text[length] = (char)code;
        return length + 1;
    }
    if (length + LONGEST_UTF8_CHARACTER < TOKEN_TEXT_SIZE)
        return length + (size_t)g_unichar_to_utf8(code, token->text + length);
    return length;
}

/* A total or a time, such as 7.0 or 1.04858e+06, is one number. Within a line, "1.0" may as well be
 * step 1 and peg 0. Returns what follows the number, or NULL if it is not taken as one. */
static const char *read_decimal(const char *at, Token *token)
{
    char *end = NULL;
    double value = g_ascii_strtod(at, &end);
    size_t length = (size_t)(end - at);

    bool has_exponent = strcspn(at, "eE") < length;
    bool ends_line = end[strspn(end, " \t")] == '\0';
    if (!has_exponent && !ends_line)
        return NULL;

    token->value = (uint64_t)MIN(value, (double)INT64_MAX);
    g_strlcpy(token->text, at, MIN(length + 1, TOKEN_TEXT_SIZE));
    return end;
}

const char *token_read(const char *text, const char *at, WordBreaks breaks, Token *token)
{
    const char *start = at;
    Character character = character_at(at);
    const CharacterClass class = character.class;
    const bool is_one_character = is_word_by_itself(text, at, class, breaks);

    uint64_t value = 0;
    size_t length = 0;
    while (character.class == class) {
        if (class == CHARACTER_DIGIT)
            value = MIN(value, LARGEST_GROWING_NUMBER) * 10 + (character.code - '0');
        else
            value = word_hash_add(value, character.code);
        length = append_character(token, length, character.code);

        at = character.next;
        if (is_one_character || (breaks.at_capitals && g_ascii_isupper(*at)))
            break;
        character = character_at(at);
    }

    token->value = value;
    token->is_number = class == CHARACTER_DIGIT;
    token->text[length] = '\0';

    bool has_fraction = *at == '.' && g_ascii_isdigit(*start) && g_ascii_isdigit(at[1]);
    if (!has_fraction)
        return at;

    const char *end = read_decimal(start, token);
    return end != NULL ? end : at;
}
