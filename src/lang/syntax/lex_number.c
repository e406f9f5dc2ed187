/* Numbers, and the types that their size and suffix give them. */
#include <errno.h>

#include "lang/syntax/lexer.h"

static bool is_hexadecimal(const char *digits)
{
    return digits[0] == '0' && g_ascii_tolower(digits[1]) == 'x';
}

/* Copies the number in lower case, without the marks that group its digits. */
static const char *read_digits(Lexer *lexer)
{
    GString *digits = g_string_truncate(lexer->scratch, 0);
    char exponent = is_hexadecimal(lexer->at) ? 'p' : 'e';
    bool has_point = false;
    for (;; lexer->at++) {
        const char *at = lexer->at;
        if (*at == '_' || (*at == '\'' && lexing(lexer, IN_C_CPP) && g_ascii_isdigit(at[1])))
            continue;

        bool is_sign = (*at == '+' || *at == '-') && g_ascii_tolower(at[-1]) == exponent;
        if (!g_ascii_isalnum(*at) && !is_sign && (*at != '.' || has_point))
            return digits->str;

        if (*at == '.')
            has_point = true;
        g_string_append_c(digits, g_ascii_tolower(*at));
    }
}

static bool is_made_of(const char *text, const char *letters)
{
    return text[strspn(text, letters)] == '\0';
}

static void set_real(const Lexer *lexer, Token *token, const char *digits)
{
    char *suffix = NULL;
    token->real = g_ascii_strtod(digits, &suffix);
    token->type.kind = TYPE_REAL;
    if (lexing(lexer, IN_TYPED))
        token->type.bits = *suffix == 'f' ? 32 : 64;
    token->kind = is_made_of(suffix, "fdl") ? TOKEN_REAL : TOKEN_BAD;
}

/* Steps over a prefix such as 0x. */
static unsigned base_of(const Lexer *lexer, const char **digits)
{
    const char *at = *digits;
    if (at[0] != '0')
        return 10;
    if (g_ascii_isdigit(at[1]))
        return lexing(lexer, IN_SCRIPT) && strpbrk(at, "89") != NULL ? 10 : 8;

    unsigned base = 0;
    if (at[1] == 'x')
        base = 16;
    else if (at[1] == 'o')
        base = 8;
    else if (at[1] == 'b')
        base = 2;
    else
        return 10;

    *digits += strlen("0x");
    return base;
}

static Type integer_type(const Lexer *lexer, uint64_t value, unsigned base, const char *suffix)
{
    if (!lexing(lexer, IN_TYPED))
        return (Type){.kind = TYPE_INTEGER};

    bool says_unsigned = strchr(suffix, 'u') != NULL;
    uint64_t most_in_32_bits = says_unsigned || base != 10 ? UINT32_MAX : INT32_MAX;
    bool is_long = strchr(suffix, 'l') != NULL || value > most_in_32_bits;
    bool needs_top_bit = value > (uint64_t)(is_long ? INT64_MAX : INT32_MAX);
    bool is_unsigned = lexing(lexer, IN_C_CPP) && (says_unsigned || needs_top_bit);
    return (Type){TYPE_INTEGER, is_long ? 64 : 32, is_unsigned};
}

static void set_integer(const Lexer *lexer, Token *token, const char *digits)
{
    unsigned base = base_of(lexer, &digits);
    char *suffix = NULL;
    errno = 0;
    uint64_t value = g_ascii_strtoull(digits, &suffix, base);
    bool is_too_large = errno == ERANGE || (value > INT64_MAX && !lexing(lexer, IN_TYPED));

    token->type = integer_type(lexer, value, base, suffix);
    bool is_plain_int = token->type.bits == 32 && !token->type.is_unsigned;
    token->number = is_plain_int ? (int32_t)value : (int64_t)value;

    const char *suffix_letters = lexing(lexer, IN_SCRIPT) ? "n" : "ul";
    if (suffix == digits || !is_made_of(suffix, suffix_letters))
        token->kind = TOKEN_BAD;
    else
        token->kind = is_too_large ? TOKEN_OPAQUE : TOKEN_INTEGER;
}

void lex_number(Lexer *lexer)
{
    const char *start = lexer->at;
    const char *digits = read_digits(lexer);
    Token *token = lex_emit(lexer, TOKEN_BAD, start);

    const char *signs_of_a_real = is_hexadecimal(digits) ? ".p" : ".efd";
    if (strpbrk(digits, signs_of_a_real) != NULL)
        set_real(lexer, token, digits);
    else
        set_integer(lexer, token, digits);
}
