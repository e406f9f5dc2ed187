#include "hanoi/movelist/cells.h"

#include <string.h>

#include "base/text.h"

static const char DIGITS[] = "0123456789";

void row_next_cell(const char **at, char delimiter, GString *cell)
{
    const char *next = *at + strspn(*at, " ");
    bool is_quoted = *next == '"';
    next += is_quoted;

    g_string_truncate(cell, 0);
    for (; *next != '\0' && (is_quoted || *next != delimiter); next++) {
        if (is_quoted && *next == '"' && next[1] != '"') {
            is_quoted = false;
            continue;
        }
        next += is_quoted && *next == '"'; /* "" stands for one */
        g_string_append_c(cell, *next);
    }

    g_string_truncate(cell, strlen(g_strstrip(cell->str)));
    *at = *next != '\0' ? next + 1 : NULL;
}

static bool is_zero_fraction(const char *text)
{
    return (*text == '.' || *text == ',') && text[1 + strspn(text + 1, "0")] == '\0';
}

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
        value = value * (double)GROUP_SIZE + (double)g_ascii_strtoull(rest + 1, &rest, 10);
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

void cells_to_record(const char *line, Cutting cutting, Record *record)
{
    g_autoptr(GString) cell = g_string_new(NULL);
    bool is_empty = true;

    const char *at = line;
    for (int column = 0; column < cutting.columns; column++) {
        g_string_truncate(cell, 0);
        if (at != NULL)
            row_next_cell(&at, cutting.delimiter, cell);
        record->tokens[column] = cell_token(cell->str);
        is_empty = is_empty && cell->len == 0;
    }

    record->count = is_empty ? 0 : cutting.columns;
}
