/*
 * Lines of chips, drawn as a table, an outline or a tree. Each drawing is a scene of its own in
 * ROWS_FONT, which the caller scales to its room and frees.
 */
#ifndef VIEW_SCENE_ROWS_H
#define VIEW_SCENE_ROWS_H

#include "view/scene/chip_line.h"

static const double ROWS_FONT = 14;
static const double ROW_PITCH = 21;

enum { NO_ROW = -1 };

typedef struct {
    GPtrArray *cells;      /* of ChipLine, row by row. The first row is the headings */
    const char *alignment; /* an l, a c or an r for each column */
    int marked_row;        /* from 0, below the headings; or NO_ROW */
    bool has_marks;        /* it keeps a margin for the mark */
} Table;

Scene *table_scene(const Table *table, TextMeasure *measure);

/* Lines one under another, each on a branch from the last line that is less indented. */
typedef struct {
    ChipLine *const *lines;
    int count;
    int marked_row; /* or NO_ROW */
    bool has_marks;
} IndentedLines;

/* Only some of its rows, though as wide as all of them need. */
Scene *outline_scene(const IndentedLines *outline, int first, int count, TextMeasure *measure);

/* The same lines in boxes, each below the one that it would branch from. */
Scene *outline_tree_scene(const IndentedLines *outline, TextMeasure *measure);

/* How many rows a height holds in ROWS_FONT; at least one. */
int rows_within(double height);

/* The scale at which such a drawing fills a room, up to a font's size. */
double rows_scale(Size drawing, Size room, double largest_font);

/* Copies one to the top left of a room, at that scale. */
void scene_place_rows(Scene *scene, const Scene *drawing, Rect room, double largest_font);

#endif
