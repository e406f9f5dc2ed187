/* Sorts the characters of UTF-8 text into four classes. Inline, since every byte passes here. */
#ifndef HANOI_MOVELIST_CHARACTER_H
#define HANOI_MOVELIST_CHARACTER_H

#include "base/text.h"

enum { FIRST_NON_ASCII = 0x80, ESCAPE = '\033' };

typedef enum {
    CHARACTER_SIGN,
    CHARACTER_DIGIT,
    CHARACTER_LETTER,
    CHARACTER_IDEOGRAPH
} CharacterClass;

typedef struct {
    gunichar code; /* of its narrow form, if it is a full-width one */
    CharacterClass class;
    const char *next;
} Character;

static inline CharacterClass class_of_ascii(char character)
{
    if (g_ascii_isdigit(character))
        return CHARACTER_DIGIT;
    return g_ascii_isalpha(character) ? CHARACTER_LETTER : CHARACTER_SIGN;
}

static inline CharacterClass class_of_unicode(gunichar code)
{
    if (code >= '0' && code <= '9')
        return CHARACTER_DIGIT;
    if (!g_unichar_isalpha(code))
        return CHARACTER_SIGN;
    return g_unichar_iswide(code) ? CHARACTER_IDEOGRAPH : CHARACTER_LETTER;
}

static inline Character character_at(const char *at)
{
    if ((unsigned char)*at < FIRST_NON_ASCII)
        return (Character){(gunichar)*at, class_of_ascii(*at), at + 1};

    gunichar code = text_narrow_character(g_utf8_get_char(at));
    return (Character){code, class_of_unicode(code), g_utf8_next_char(at)};
}

#endif
