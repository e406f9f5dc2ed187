/* A table as a spreadsheet saves it: cells between delimiters, in quotes where they need them. */
#ifndef FILES_TABLE_H
#define FILES_TABLE_H

#include <glib.h>
#include <stdbool.h>

typedef struct {
    int line;         /* where it starts, from 1 */
    GPtrArray *cells; /* without the empty ones at its end */
} TableRow;

typedef struct {
    GArray *rows;       /* without the blank ones */
    int unclosed_quote; /* the line of a quote that is never closed; or 0 */
} Table;

/* The text is UTF-8. With a delimiter of "\n", each line is one cell. */
Table *table_parse(const char *text, const char *delimiter);
void table_free(Table *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Table, table_free)

static inline const TableRow *table_row(const Table *table, guint index)
{
    return &g_array_index(table->rows, TableRow, index);
}

/* Empty if the row has no such column. Spaces are trimmed, and made single within it. */
static inline const char *row_cell(const TableRow *row, int column)
{
    return column >= 0 && column < (int)row->cells->len ? row->cells->pdata[column] : "";
}

#endif
