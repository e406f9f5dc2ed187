/* A small table of text, which knows its size before Graphviz draws it as an HTML label. */
#ifndef FRONT_GRAPHS_LABEL_H
#define FRONT_GRAPHS_LABEL_H

#include "front/canvas/ruler.h"

enum { MAX_LABEL_ROWS = 20, MAX_LABEL_COLUMNS = 10 };

typedef struct {
    const char *text;
    const char *ink, *fill; /* #rrggbb; by default black on nothing */
    int size;               /* in points; by default the label's */
    int least_width;
    bool bold, boxed, flush_left;
} Cell;

typedef struct {
    Cell cells[MAX_LABEL_COLUMNS];
    int count; /* a row with one cell spans the table */
} LabelRow;

typedef struct {
    Ruler *ruler;
    int size;
    const char *fill, *border_ink;
    int border; /* drawn outside the measured size, so that marking a box moves nothing */
    bool dashed;
    LabelRow rows[MAX_LABEL_ROWS];
    int row_count;
} Label;

typedef struct {
    int width, height;
} GraphSize;

void label_add_row(Label *label, const Cell *cells, int count);
void label_add_line(Label *label, Cell cell);

int label_cell_width(const Label *label, Cell cell);
GraphSize label_size(const Label *label);

/* The caller g_frees it. */
char *label_html(const Label *label);

#endif
