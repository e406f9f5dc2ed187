/* A table with a row for each number of disks up to the run's own. */
#ifndef VIEW_PANES_SIZE_TABLE_H
#define VIEW_PANES_SIZE_TABLE_H

#include "view/panes/pane.h"

typedef struct {
    const Message *headings;
    const char *alignment; /* as for lines_add_table */
    void (*add_row)(TextPool *pool, const void *source, int disks, GPtrArray *cells);
    const void *source;
} SizeTable;

/* If it has more rows than there is room for, it keeps its first ones and its last. */
void size_table_write(const Moment *moment, SizeTable table, int rows, Lines *lines);
TableCells size_table_cells(const Moment *moment, SizeTable table, int rows);

/* The same as a picture. These serve as a PanePicture's draw and wanted_height. */
const char *size_table_draw(const Moment *moment, SizeTable table, Rect room, Scene *scene);
double size_table_height(const Moment *moment, double width, TextMeasure *measure);

#endif
