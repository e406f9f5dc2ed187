/*
 * A small table of text that knows its size: a call's box, a label on an edge, or a legend.
 * Its lengths are whole points, because a table in DOT can have no others.
 */
#ifndef VIEW_SCENE_GRID_H
#define VIEW_SCENE_GRID_H

#include "view/scene/scene.h"

enum { MAX_GRID_COLUMNS = 10 };

typedef struct {
    const char *text;
    const char *colour, *fill; /* #rrggbb; by default black on nothing */
    int font_size;             /* by default the grid's */
    int least_width;
    int height; /* by default what its font needs */
    bool bold, boxed, flush_left;
    bool dashed; /* of a boxed one */
} GridCell;

/* A row of one cell spans the grid. */
typedef struct {
    GridCell *cells;
    int count;
    int height;
} GridRow;

typedef struct {
    TextMeasure *measure;
    int font_size;
    const char *fill, *border_colour;
    int border; /* drawn outside the measured size, so that marking a box moves nothing */
    bool dashed;
    int spacing;     /* around and between its cells */
    bool is_rounded; /* at its own corners and at those of its cells */

    GArray *rows; /* of GridRow */
    int columns;
    int column_widths[MAX_GRID_COLUMNS]; /* that their own cells need */
    int spanning_width;                  /* that the rows of one cell need */
} Grid;

Grid *grid_new(TextMeasure *measure, int font_size);
void grid_free(Grid *grid);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Grid, grid_free)

/* These copy the cells and their text. */
void grid_add_row(Grid *grid, const GridCell *cells, int count);
void grid_add_line(Grid *grid, GridCell cell);

static inline bool grid_is_empty(const Grid *grid)
{
    return grid->rows->len == 0;
}

static inline const GridRow *grid_row(const Grid *grid, guint index)
{
    return &g_array_index(grid->rows, GridRow, index);
}

/* The width that a cell would need in this grid. */
int grid_needed_width(const Grid *grid, GridCell cell);

/* The width that a row's cell gets, once the columns are lined up. */
int grid_cell_width(const Grid *grid, const GridRow *row, int column);

Size grid_size(const Grid *grid);

void scene_grid(Scene *scene, const Grid *grid, Point middle);

#endif
