/* Splitting a row into cells, and making a token of each. */
#include "hanoi/movelist/cells.h"

#include <string.h>

#include "base/text.h"

static const char DIGITS[] = "0123456789";

/* at is just inside a quotation, where "" stands for one mark. Returns what follows it. */
static const char *read_quotation(const char *at, GString *cell)
{
    for (; *at != '\0'; at++) {
        if (at[0] == '"' && at[1] != '"')
            return at + 1;
        if (at[0] == '"')
            at++;
        g_string_append_c(cell, *at);
    }
    return at;
}

void row_next_cell(const char **at, char delimiter, GString *cell)
{
    const char *next = *at + strspn(*at, " ");
    g_string_truncate(cell, 0);

    if (*next == '"')
        next = read_quotation(next + 1, cell);
    for (; *next != '\0' && *next != delimiter; next++)
        g_string_append_c(cell, *next);

    g_strstrip(cell->str);
    g_string_truncate(cell, strlen(cell->str));
    *at = *next != '\0' ? next + 1 : NULL;
}

/* As in 1.0 or 1,00. */
static bool is_zero_fraction(const char *text)
{
    if (*text != '.' && *text != ',')
        return false;

    const char *digits = text + 1;
    return digits[strspn(digits, "0")] == '\0';
}

/* Thousands may be set apart, in the way of any country. */
static bool read_whole_number(const char *text, uint64_t *number)
{
    enum { GROUP_DIGITS = 3, GROUP_SIZE = 1000 };
    if (!g_ascii_isdigit(*text))
        return false;

    char *rest = NULL;
    double value = (double)g_ascii_strtoull(text, &rest, 10);
    while (*rest != '\0' && !is_zero_fraction(rest)) {
        bool is_group = strchr(".,' ", *rest) != NULL && strspn(rest + 1, DIGITS) == GROUP_DIGITS;
        if (!is_group)
            return false;

        double group = (double)g_ascii_strtoull(rest + 1, &rest, 10);
        value = value * (double)GROUP_SIZE + group;
    }

    *number = (uint64_t)MIN(value, (double)INT64_MAX);
    return true;
}

Token cell_token(const char *cell)
{
    g_autofree char *narrow = g_str_is_ascii(cell) ? NULL : text_narrow(cell);
    const char *text = narrow != NULL ? narrow : cell;

    /* The apostrophe makes a spreadsheet keep a number as text. */
    if ((*text == '+' || *text == '\'') && g_ascii_isdigit(text[1]))
        text++;

    Token token = {0};
    token.is_number = read_whole_number(text, &token.value);
    if (token.is_number) {
        memcpy(token.text, text, MIN(strspn(text, DIGITS), TOKEN_TEXT_SIZE - 1));
        return token;
    }

    for (const char *at = text; *at != '\0'; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        token.value = word_hash_add(token.value, character);

        size_t length = (size_t)(g_utf8_next_char(at) - text);
        if (length < TOKEN_TEXT_SIZE && !g_unichar_iscntrl(character))
            g_unichar_to_utf8(character, token.text + (at - text));
    }
    return token;
}
