/*
 * The key of many versions, as data: tables with a row for each version and a column for each
 * question, and then each reason once.
 */
#ifndef COURSE_SHEETS_KEY_GRID_H
#define COURSE_SHEETS_KEY_GRID_H

#include "course/sheets/sheet.h"

/* A cell holds the blanks of a question's lines, in order, with this after each line but the last.
 */
#define GRID_SEPARATOR ";"

typedef struct {
    GPtrArray *cells; /* its heading, and a text for each version; "\n" says where one may break */
    int width;        /* of its widest line, in terminal cells */
} GridColumn;

typedef struct {
    Sheet *first; /* version 1, whose reasons stand for all. Its pool owns the strings */
    int versions;
    const char *heading; /* "Answer key for 30 versions" */
    const char *legend;  /* how to read a cell */
    GPtrArray *columns;  /* one that says whose version it is, and one for each question */
    GPtrArray *tables;   /* each an array of those columns, as many as fit across a page */
} KeyGrid;

KeyGrid *key_grid_new(const SheetPlan *plan);
void key_grid_free(KeyGrid *grid);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(KeyGrid, key_grid_free)

/* Row 0 is the heading, and row 1 is version 1. */
static inline const char *grid_cell(const GPtrArray *table, guint column, int row)
{
    const GridColumn *cells = table->pdata[column];
    return cells->cells->pdata[row];
}

/* Whether a block of the first version is printed under the tables: the code that reasons cite, a
 * question with its reason, or a lesson's step that the sheets leave to the key. */
static inline bool grid_explains(const Block *block)
{
    return block->kind == BLOCK_CODE || block->kind == BLOCK_QUESTION || block->is_key_only;
}

#endif
