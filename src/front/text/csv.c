/* Quotes a cell, and guards it from the spreadsheet. */
#include "front/text/csv.h"

void csv_start(Sink *sink)
{
    sink_text(sink, "\uFEFF"); /* without which Excel garbles Chinese */
}

static bool spreadsheet_would_change(const char *text, bool is_name)
{
    /* It runs a cell that starts with one of these signs. */
    char first = text[strspn(text, " ")];
    if (first != '\0' && strchr("=+-@", first) != NULL)
        return true;

    /* It takes a name such as 007, 1e5 or 3-2 for a number or a date. */
    bool is_like_a_number = strspn(text, "0123456789 .,:/-+eE%") == strlen(text);
    return is_name && g_ascii_isdigit(first) && is_like_a_number;
}

void csv_write_cell(const char *text, bool is_name, Sink *sink)
{
    g_autoptr(GString) cell = g_string_new(text);
    if (spreadsheet_would_change(cell->str, is_name))
        g_string_prepend_c(cell, '\'');

    bool needs_quotes = strpbrk(cell->str, ",;\" \r\n") != NULL;
    if (needs_quotes) {
        g_string_replace(cell, "\"", "\"\"", 0);
        g_string_prepend_c(cell, '"');
        g_string_append_c(cell, '"');
    }
    sink_text(sink, cell->str);
}
