#include "view/cells.h"

#include <string.h>

#include "base/text.h"

static size_t piece_length(const char *text)
{
    const char *end = g_utf8_next_char(text);
    while (*end != '\0' && ((g_ascii_isprint(*text) && g_ascii_isprint(*end)) ||
                            g_unichar_iszerowidth(g_utf8_get_char(end))))
        end = g_utf8_next_char(end);
    return (size_t)(end - text);
}

static void clear_piece(void *piece)
{
    g_free(((Piece *)piece)->text);
}

GArray *cells_split(const char *line)
{
    GArray *pieces = g_array_new(FALSE, FALSE, sizeof(Piece));
    g_array_set_clear_func(pieces, clear_piece);
    for (int column = 0; *line != '\0';) {
        char *text = g_strndup(line, piece_length(line));
        Piece piece = {text, column, text_width(text)};
        g_array_append_val(pieces, piece);
        column += piece.width;
        line += strlen(text);
    }
    return pieces;
}
