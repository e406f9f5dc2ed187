/* Splits CSV and its like into rows of cells. */
#include "files/table.h"

#include <string.h>

typedef struct {
    const char *at;
    const char *delimiter;
    int line;
    Table *table;
} Parser;

/* Such as the zero-width space and the marks of direction, which come with text from a web page.
 * The two joiners are part of how some scripts are spelt. */
static bool is_invisible(gunichar character)
{
    enum { NON_JOINER = 0x200C, JOINER = 0x200D };
    return g_unichar_type(character) == G_UNICODE_FORMAT && character != NON_JOINER &&
           character != JOINER;
}

static char *tidy_cell(const char *text)
{
    g_autoptr(GString) tidy = g_string_new(NULL);
    bool is_after_space = false;
    for (; *text != '\0'; text = g_utf8_next_char(text)) {
        gunichar character = g_utf8_get_char(text);
        if (g_unichar_isspace(character)) {
            is_after_space = tidy->len > 0;
        } else if (!is_invisible(character)) {
            if (is_after_space)
                g_string_append_c(tidy, ' ');
            g_string_append_unichar(tidy, character);
            is_after_space = false;
        }
    }
    return g_utf8_normalize(tidy->str, -1, G_NORMALIZE_NFC);
}

/* From an opening quote to just after the closing one. Within them, "" stands for a quote. */
static void read_quoted(Parser *parser, GString *cell)
{
    int first_line = parser->line;
    for (parser->at++; *parser->at != '\0'; parser->at++) {
        if (*parser->at == '"') {
            parser->at++;
            if (*parser->at != '"')
                return;
        }
        if (*parser->at == '\n')
            parser->line++;
        g_string_append_c(cell, *parser->at);
    }
    parser->table->unclosed_quote = first_line;
}

static bool is_at_row_end(const Parser *parser)
{
    return *parser->at == '\0' || *parser->at == '\n';
}

static bool is_at_delimiter(const Parser *parser)
{
    return strncmp(parser->at, parser->delimiter, strlen(parser->delimiter)) == 0;
}

static char *read_cell(Parser *parser)
{
    g_autoptr(GString) cell = g_string_new(NULL);
    parser->at += strspn(parser->at, " ");
    if (*parser->at == '"')
        read_quoted(parser, cell);

    for (; !is_at_row_end(parser) && !is_at_delimiter(parser); parser->at++)
        g_string_append_c(cell, *parser->at);
    return tidy_cell(cell->str);
}

static void read_row(Parser *parser)
{
    TableRow row = {parser->line, g_ptr_array_new_with_free_func(g_free)};
    g_ptr_array_add(row.cells, read_cell(parser));
    while (!is_at_row_end(parser)) {
        parser->at += strlen(parser->delimiter);
        g_ptr_array_add(row.cells, read_cell(parser));
    }
    if (*parser->at == '\n') {
        parser->at++;
        parser->line++;
    }

    while (row.cells->len > 0 && *row_cell(&row, (int)row.cells->len - 1) == '\0')
        g_ptr_array_remove_index(row.cells, row.cells->len - 1);
    if (row.cells->len > 0)
        g_array_append_val(parser->table->rows, row);
    else
        g_ptr_array_unref(row.cells);
}

static void clear_row(void *data)
{
    TableRow *row = data;
    g_ptr_array_unref(row->cells);
}

Table *table_parse(const char *text, const char *delimiter)
{
    Table *table = g_new0(Table, 1);
    table->rows = g_array_new(FALSE, FALSE, sizeof(TableRow));
    g_array_set_clear_func(table->rows, clear_row);

    Parser parser = {text, delimiter, 1, table};
    while (*parser.at != '\0')
        read_row(&parser);
    return table;
}

void table_free(Table *table)
{
    g_array_unref(table->rows);
    g_free(table);
}
