/* Finds out how a class list is laid out: its delimiter, its header, and what each column holds. */
#ifndef COURSE_SHEETS_ROSTER_COLUMNS_H
#define COURSE_SHEETS_ROSTER_COLUMNS_H

#include "files/table.h"
#include "hanoi.h"

enum { NO_COLUMN = -1 };

typedef struct {
    Table *table;
    const TableRow *header; /* or NULL */
    guint first_row;        /* the first below the header */
    int name, family, given, id;
} RosterColumns;

/* Fails, at a line of the path, rather than guess. Clear the columns in either case. */
bool roster_columns_find(RosterColumns *columns, const char *text, const char *path,
                         HanoiError *error);

void roster_columns_clear(RosterColumns *columns);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RosterColumns, roster_columns_clear)

#endif
