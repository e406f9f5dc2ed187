/* A Jupyter notebook as one program: its code cells in order. What it saved as output is ignored,
 * since that may come from code that has been changed since. */
#ifndef HANOI_HOMEWORK_NOTEBOOK_H
#define HANOI_HOMEWORK_NOTEBOOK_H

#include "hanoi/reader/reader.h"
#include "messages/error.h"

typedef struct {
    int number;     /* among all the notebook's cells, from 1 */
    int first_line; /* in the joined code */
} CodeCell;

typedef struct {
    Dialect language;
    GString *code;
    GArray *cells; /* of CodeCell */
} Notebook;

/* json is UTF-8. */
Notebook *notebook_read(const char *json, HanoiError *error);
void notebook_free(Notebook *notebook);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Notebook, notebook_free)

/* The cell that holds a line of the joined code. There is at least one. */
CodeCell notebook_cell_at(const Notebook *notebook, int line);

#endif
